// A bid in cents: a slider and nudge buttons over a hundred pennies, of which the bid's are lit.

class DollarBid extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("input", () => this.show());
    this.addEventListener("click", ({ target }) => this.press(target.closest("button")));
    this.addEventListener("keydown", ({ key, target }) => key === "Enter" && target === this.slider && this.bid());
  }

  connectedCallback() {
    // A morph may connect the element before it has its children.
    queueMicrotask(() => this.show());
  }

  get slider() {
    return this.querySelector("input");
  }

  press(button) {
    if (button?.dataset.by) {
      this.slider.valueAsNumber += Number(button.dataset.by);
      this.show();
    } else if (button) this.bid();
  }

  bid() {
    const detail = { kind: "bid", cents: this.slider.valueAsNumber };
    this.dispatchEvent(new CustomEvent("table:move", { bubbles: true, detail }));
  }

  show() {
    const cents = this.slider.valueAsNumber;
    const pennies = this.querySelector(".pennies");
    while (pennies.children.length < this.slider.max) pennies.append(document.createElement("i"));
    [...pennies.children].forEach((penny, index) => penny.classList.toggle("is-mine", index < cents));
    for (const place of this.querySelectorAll("[data-cents]")) place.textContent = cents;
    this.slider.setAttribute("aria-valuetext", cents === 1 ? this.dataset.one : this.dataset.words.replace("{cents}", cents));
  }
}

customElements.define("dollar-bid", DollarBid);
