// The grid of answers on paper: typed by keyboard, and saved a row at a time.

const RETRY_MS = 5000;
const grid = document.getElementById("grid");
const asked = document.getElementById("asked");
const fault = document.getElementById("fault");
const rows = grid ? [...grid.querySelectorAll("tbody tr")] : [];
const headings = grid ? [...grid.querySelectorAll("thead [data-key]")] : [];
const cells = rows.flatMap((row) => [...row.querySelectorAll("input")]);
const changed = new Set();
let saving = Promise.resolve();
let waiting = 0;

const cellsOf = (row) => [...row.querySelectorAll("input")];
const typedIn = (row) => cellsOf(row).map((cell) => cell.value);
const headingOf = (cell) => headings[cells.indexOf(cell) % headings.length];
const isAllSaved = () => !changed.size && !waiting && !grid.querySelector(".is-unsaved");

function move(cell, steps) {
  const next = cells[cells.indexOf(cell) + steps];
  if (!next) return save(cell.closest("tr"));
  next.focus({ preventScroll: true });
  next.select();
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function edited(cell) {
  changed.add(cell.closest("tr"));
  cell.dataset.mark = "";
  cell.removeAttribute("aria-invalid");
  cell.title = "";
}

function save(row) {
  if (!changed.delete(row)) return;
  row.lastElementChild.textContent = grid.dataset.saving;
  waiting += 1;
  // One at a time, so that an older row never overtakes a newer.
  saving = saving.then(() => send(row)).finally(() => (waiting -= 1));
}

async function send(row) {
  const typed = typedIn(row);
  let reply, isRefused;
  try {
    const response = await fetch(row.dataset.url, {
      method: "POST",
      headers: { "X-CSRFToken": grid.dataset.token },
      body: new URLSearchParams(typed.map((text) => ["answer", text])),
      keepalive: true,
    });
    if (response.status >= 500) throw new Error(response.statusText);
    [reply, isRefused] = [await response.json(), !response.ok];
  } catch {
    changed.add(row);
    setTimeout(() => save(row), RETRY_MS);
    return show(row, grid.dataset.unreached);
  }
  if (isRefused) return show(row, reply.detail);
  cellsOf(row).forEach((cell, at) => {
    if (cell.value !== typed[at]) return;
    cell.title = reply.faults[at] ?? "";
    cell.dataset.mark = cell.title ? "" : reply.cells[at].mark;
    if (cell.title) cell.setAttribute("aria-invalid", "true");
  });
  const [at, why] = Object.entries(reply.faults)[0] ?? [];
  show(row, why ? `${Number(at) + 1}. ${why}` : "", reply.score);
}

function show(row, problem, score) {
  row.dataset.problem = problem && `${row.firstElementChild.textContent}: ${problem}`;
  row.classList.toggle("is-unsaved", Boolean(problem));
  row.lastElementChild.textContent = problem ? grid.dataset.unsaved : score;
  fault.textContent = grid.querySelector(".is-unsaved")?.dataset.problem ?? "";
}

function onKey(event) {
  const cell = event.target;
  if (!cells.includes(cell) || event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  const { selectionStart: start, selectionEnd: end, value } = cell;
  const isWhole = start === 0 && end === value.length;
  const steps = {
    Enter: event.shiftKey ? -1 : 1,
    ArrowUp: -headings.length,
    ArrowDown: headings.length,
    ArrowLeft: start === 0 && (isWhole || end === 0) ? -1 : 0,
    ArrowRight: end === value.length && (isWhole || start === end) ? 1 : 0,
    Backspace: value ? 0 : -1,
    " ": isWhole && !cell.readOnly ? 1 : 0,
  }[event.key];
  if (!steps) return;
  event.preventDefault();
  if (event.key === " ") {
    cell.value = headingOf(cell).dataset.key;
    edited(cell);
  }
  move(cell, steps);
}

async function afterSaving(event, goOn) {
  if (isAllSaved() || event.defaultPrevented) return;
  event.preventDefault();
  rows.forEach(save);
  await saving;
  goOn();
}

if (grid) {
  grid.addEventListener("keydown", onKey);
  grid.addEventListener("input", (event) => edited(event.target));
  grid.addEventListener("focusin", ({ target }) => {
    if (cells.includes(target)) asked.replaceChildren(headingOf(target).lastElementChild.content.cloneNode(true));
  });
  grid.addEventListener("focusout", ({ target, relatedTarget }) => {
    const row = target.closest("tbody tr");
    if (row && !row.contains(relatedTarget)) save(row);
  });
  document.addEventListener("visibilitychange", () => rows.forEach(save));
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link) afterSaving(event, () => location.assign(link.href));
  });
  document.addEventListener("submit", (event) => afterSaving(event, () => event.target.submit()));
  addEventListener("beforeunload", (event) => {
    rows.forEach(save);
    if (isAllSaved()) return;
    event.preventDefault();
    event.returnValue = "";
  });
}
