// Swagger UI, told to ask no other host and to keep no token.
const reference = document.getElementById("reference");
SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  deepLinking: true,
  validatorUrl: null,
  persistAuthorization: false,
  syntaxHighlight: false,
});
