// Swagger UI, told to ask no other host and to keep no token.
const reference = document.getElementById("reference");
SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  validatorUrl: null,
  persistAuthorization: false,
  syntaxHighlight: false,
  // It leaves its introduction outside every landmark.
  onComplete: () => {
    const introduction = reference.querySelector(".information-container");
    introduction.setAttribute("role", "region");
    introduction.setAttribute("aria-label", document.title);
  },
});
