// Stacked boxes with a keypad. The hidden field holds the answer as written: "1 2/4".

class FractionInput extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("focusin", ({ target }) => target.dataset.box && this.choose(target));
    this.addEventListener("input", () => this.gather());
    this.addEventListener("keydown", (event) => this.onKey(event));
    this.addEventListener("click", ({ target }) => this.press(target.closest("button")));
    // A tap on a key leaves the caret in its box.
    this.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
  }

  get boxes() {
    return [...this.querySelectorAll("[data-box]")];
  }

  box(name) {
    return this.querySelector(`[data-box="${name}"]`);
  }

  choose(box) {
    for (const each of this.boxes) each.classList.toggle("chosen", each === box);
  }

  goTo(box) {
    if (!box) return;
    this.choose(box);
    box.focus({ preventScroll: true });
  }

  press(key) {
    if (!key) return;
    const box = this.querySelector(".chosen");
    const { boxes } = this;
    if ("next" in key.dataset) return this.goTo(boxes[(boxes.indexOf(box) + 1) % boxes.length]);
    box.value = key.dataset.digit ? (box.value + key.dataset.digit).slice(0, box.maxLength) : box.value.slice(0, -1);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  onKey(event) {
    const name = event.target.dataset.box;
    if (!name) return;
    const [whole, top, bottom] = ["whole", "top", "bottom"].map((each) => this.box(each));
    // Typing "1 3/4" straight through puts each number in its box.
    if (event.key === " " && name === "top" && whole && !whole.value) [whole.value, top.value] = [top.value, ""];
    const awaitsBottom = event.key === "Enter" && name === "top" && top.value && !bottom.value;
    const next = awaitsBottom ? bottom : { "/": bottom, " ": top, ArrowDown: bottom, ArrowUp: top }[event.key];
    if (!next) return;
    event.preventDefault();
    this.goTo(next);
    this.gather();
  }

  gather() {
    for (const box of this.boxes) {
      const digits = box.value.replace(/[^0-9]/g, "");
      if (digits !== box.value) box.value = digits;
    }
    const [whole, top, bottom] = ["whole", "top", "bottom"].map((name) => this.box(name)?.value ?? "");
    this.querySelector("[type=hidden]").value = `${whole} ${top}${bottom && "/"}${bottom}`.trim();
    // Half a fraction is a slip of the finger. Sent, it would be marked as a wrong answer.
    this.box("top").setCustomValidity(bottom && !top ? (this.dataset.needsTop ?? "") : "");
    this.box("bottom").setCustomValidity(top && !bottom ? (this.dataset.needsBottom ?? "") : "");
  }
}

customElements.define("fraction-input", FractionInput);
