// What Safari gained in 15.4 and 15.5, as far as our pages use it.

if (!window.HTMLDialogElement) {
  Object.defineProperties(HTMLUnknownElement.prototype, {
    open: {
      get() {
        return this.hasAttribute("open");
      },
    },
    showModal: {
      value() {
        this.setAttribute("role", "dialog");
        this.setAttribute("open", "");
        this.querySelector("a[href], button, input:enabled")?.focus();
      },
    },
    close: {
      value() {
        this.removeAttribute("open");
      },
    },
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && document.querySelector("dialog[open]")?.close());

  let pressed = null;
  const notePress = ({ target }) => {
    pressed = target.closest?.("button, input[type=submit]");
    setTimeout(() => (pressed = null));
  };
  const completeSubmit = (event) => {
    const form = event.target;
    if (pressed?.form === form) Object.defineProperty(event, "submitter", { value: pressed });
    if (form.getAttribute("method") !== "dialog") return;
    event.preventDefault();
    form.closest("dialog").close();
  };
  addEventListener("click", notePress, true);
  addEventListener("submit", completeSubmit, true);
}

if (!("inert" in HTMLElement.prototype)) {
  addEventListener("focusin", ({ target }) => target.closest?.("[inert]") && target.blur());
}
