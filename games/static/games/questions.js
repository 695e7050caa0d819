// Answering on a number line or a small board. Each keeps the form's hidden `answer` up to date.

const answerOf = (part) => part.querySelector("[name=answer]");
const sliderOf = (line) => line.querySelector("[type=range]");

function showMark(line, mark) {
  const [slider, pin] = [sliderOf(line), line.querySelector(".question-pin")];
  const { parts, none, whole, mark: between } = line.dataset;
  const words = mark % parts ? between.replace("{marks}", mark) : whole.replace("{whole}", mark / parts);
  slider.value = mark ?? 0;
  slider.setAttribute("aria-valuetext", mark === null ? none : words);
  slider.setCustomValidity("");
  answerOf(line).value = mark ?? "";
  pin.hidden = mark === null;
  pin.style.setProperty("--along", mark / slider.max);
}

// The slider can't take the taps itself: on an iPad, one moves only when its thumb is dragged.
function onPointer(event) {
  const line = event.target.closest?.(".question-line");
  if (!line || (event.type === "pointermove" && !event.buttons)) return;
  const { left, width } = line.querySelector(".marked-line").getBoundingClientRect();
  const along = Math.min(1, Math.max(0, (event.clientX - left) / width));
  showMark(line, Math.round(along * sliderOf(line).max));
}

function onLineKey(event) {
  const line = event.target.closest?.(".question-line");
  if (!line) return;
  line.classList.add("has-keyboard");
  // The slider rests at 0, so choosing 0 would not count as a change.
  if (["Home", "ArrowLeft", "ArrowDown"].includes(event.key) && !answerOf(line).value) showMark(line, 0);
}

function onBoard(board, pressed) {
  const cantMove = board.querySelector("[data-cant-move]");
  if (pressed === cantMove) for (const each of board.querySelectorAll(".board-section:checked")) each.checked = false;
  else cantMove.checked = false;
  const counts = [...board.querySelectorAll(".board-square")].map((each) => each.querySelectorAll(":checked").length);
  answerOf(board).value = cantMove.checked ? "cant-move" : counts.some(Boolean) ? counts.join(" ") : "";
  board.querySelector("input").setCustomValidity("");
}

document.addEventListener("pointerdown", onPointer);
document.addEventListener("pointermove", onPointer);
document.addEventListener("keydown", onLineKey);
document.addEventListener("keyup", (event) => event.key === "Tab" && onLineKey(event));
document.addEventListener("focusout", ({ target }) => target.closest?.(".question-line")?.classList.remove("has-keyboard"));

document.addEventListener("input", ({ target }) => {
  const [line, board] = [target.closest(".question-line"), target.closest(".question-board")];
  if (line) showMark(line, Number(target.value));
  if (board) onBoard(board, target);
});

// Browsers differ on whether Enter sends a form from a slider, a radio or a tick box.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches?.(".question-fields input:not([data-box])")) return;
  event.preventDefault();
  event.target.form.querySelector("button:not([type])").click();
});

// Before the page's own listener: with nothing chosen there is nothing to send.
document.addEventListener(
  "submit",
  (event) => {
    const part = event.target.querySelector(".question-line, .question-board");
    if (!part || answerOf(part).value) return;
    event.preventDefault();
    event.stopPropagation();
    part.querySelector("input").setCustomValidity(part.dataset.needs);
    event.target.reportValidity();
  },
  true,
);

document.addEventListener("reset", ({ target }) => {
  const part = target.querySelector(".question-line, .question-board");
  if (part?.matches(".question-line")) showMark(part, null);
  else if (part) answerOf(part).value = "";
});
