// Colouring the board by tap, drag or keyboard. Nothing reaches the server until the child presses Done.

import { Draft } from "./capture-draft.js";
import { showTotal } from "./capture-total.js";

const FREE = ".board-section[aria-pressed]";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_STEP_PX = 8;

const byId = (id) => document.getElementById(id);

class CaptureTable extends HTMLElement {
  draft = null;
  stroke = null;
  cursor = "";
  wasPressed = false;

  constructor() {
    super();
    this.addEventListener("pointerdown", this.press);
    this.addEventListener("pointermove", this.drag);
    this.addEventListener("click", this.tap);
    this.addEventListener("keydown", this.key);
    this.addEventListener("focusin", ({ target }) => {
      if (!target.matches(".board-section")) return;
      this.cursor = target.id;
      this.paint();
    });
  }

  connectedCallback() {
    this.listening = new AbortController();
    const { signal } = this.listening;
    document.addEventListener("table:updated", ({ detail }) => this.refresh(detail.isNewPhase), { signal });
    for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, () => (this.stroke = null), { signal });
    this.refresh(false);
  }

  disconnectedCallback() {
    this.listening.abort();
  }

  // What a tap marks now: the move, the plan, or nothing while the dice are waiting.
  get marks() {
    return { colour: this.draft?.colouring, watch: this.draft?.plan }[this.dataset.step];
  }

  refresh(isNewPhase) {
    const { seat, turn, step } = this.dataset;
    if (seat === "") return;
    this.draft ??= new Draft(`${byId("screen").dataset.match}.${seat}`);
    this.draft.follow(turn, step !== "watch");
    if (isNewPhase) this.stroke = null;
    this.paint();
    if (!isNewPhase || step === "watch") return;
    if (step === "colour") byId(this.cursor)?.focus({ preventScroll: true });
    // Only a phone scrolls.
    (this.querySelector(".is-miss") ?? byId("turn-main")).scrollIntoView({ block: "nearest" });
  }

  paint() {
    const { colouring, plan } = this.draft;
    for (const marks of [colouring, plan]) marks.keepOnly((id) => byId(id)?.matches(FREE));
    if (!byId(this.cursor)?.matches(FREE) && document.activeElement.id !== this.cursor) this.cursor = "";
    this.cursor ||= this.querySelector(FREE)?.id ?? "";
    for (const section of this.querySelectorAll("#board .board-section")) {
      section.tabIndex = section.id === this.cursor ? 0 : -1;
      if (!section.matches(FREE)) continue;
      section.classList.toggle("is-chosen", colouring.ids.includes(section.id));
      section.classList.toggle("is-planned", plan.ids.includes(section.id));
      section.setAttribute("aria-pressed", (this.marks ?? colouring).ids.includes(section.id));
    }
    byId("undo")?.setAttribute("aria-disabled", !this.marks.earlier.length);
    byId("clear")?.setAttribute("aria-disabled", !this.marks.ids.length);
    const cuts = colouring.ids.map((id) => Number(byId(id).parentElement.dataset.parts));
    if (byId("running-total")) showTotal(byId("running-total"), cuts, this.dataset.fraction);
    this.draft.save();
  }

  // Turns a section on or off, and says which; a drag goes on doing the same.
  toggle(section) {
    if (!this.marks) return this.pointToDice();
    const isOn = !this.marks.ids.includes(section.id);
    this.marks.beginStroke();
    this.marks.set(section.id, isOn);
    this.cursor = section.id;
    this.paint();
    return isOn;
  }

  pointToDice() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    byId("capture-turn").animate({ translate: ["0", "-6px", "6px", "-4px", "0"] }, 300);
  }

  press(event) {
    // On a phone the page scrolls, so there a finger colours only by tapping.
    const mayScroll = event.pointerType === "touch" && getComputedStyle(byId("board")).touchAction !== "none";
    this.wasPressed = !mayScroll && event.isPrimary && event.button === 0 && event.target.matches(FREE);
    if (!this.wasPressed) return;
    const isOn = this.toggle(event.target);
    if (this.marks) this.stroke = { isOn, x: event.clientX, y: event.clientY };
  }

  // A quick drag reports few points, so the line between them is walked.
  drag({ clientX, clientY, isPrimary }) {
    if (!this.stroke || !isPrimary) return;
    const { x, y, isOn } = this.stroke;
    const steps = Math.floor(Math.hypot(clientX - x, clientY - y) / DRAG_STEP_PX);
    if (!steps) return;
    for (let step = 1; step <= steps; step++) {
      const under = document.elementFromPoint(x + ((clientX - x) * step) / steps, y + ((clientY - y) * step) / steps);
      if (under?.matches(FREE)) this.marks.set(under.id, isOn);
    }
    this.stroke = { isOn, x: clientX, y: clientY };
    this.paint();
  }

  tap(event) {
    const button = event.target.closest("button");
    // A click with no press before it comes from the keyboard or a screen reader.
    const isHandled = this.wasPressed;
    this.wasPressed = false;
    if (event.target.closest(".is-resting")) byId("roll")?.click();
    if (!button) return;
    if (button.matches(FREE) && !isHandled) this.toggle(button);
    else if (button.dataset.act) this.act(button.dataset.act);
  }

  act(name) {
    if (name === "finish") {
      const sections = this.marks.ids.map((id) => id.split("-").slice(1).map(Number));
      const detail = { kind: "colour", fraction: this.dataset.fraction, sections };
      this.dispatchEvent(new CustomEvent("table:move", { bubbles: true, detail }));
    } else if (this.marks) {
      this.marks[name]();
      this.paint();
    }
  }

  key(event) {
    this.wasPressed = false;
    const isUndo = event.key === "Backspace" || (event.key === "z" && (event.ctrlKey || event.metaKey));
    const arrow = event.target.matches(".board-section") && !event.altKey && ARROWS[event.key];
    if (isUndo) this.act("undo");
    else if (arrow) nearest(event.target, this.querySelectorAll("#board .board-section"), arrow)?.focus();
    else return;
    event.preventDefault();
  }
}

// The next section in a direction, however the board is laid out.
function nearest(from, sections, [across, down]) {
  const start = from.getBoundingClientRect();
  let best = null;
  for (const section of sections) {
    const box = section.getBoundingClientRect();
    const x = box.x + box.width / 2 - start.x - start.width / 2;
    const y = box.y + box.height / 2 - start.y - start.height / 2;
    const gap = across ? x * across - (box.width + start.width) / 2 : y * down - (box.height + start.height) / 2;
    const distance = gap * 3 + Math.abs(across ? y : x) * 2;
    if (gap > -1 && (!best || distance < best.distance - 1)) best = { section, distance };
  }
  return best?.section;
}

customElements.define("capture-table", CaptureTable);
