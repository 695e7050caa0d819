// Container units and queries, for browsers without them. A box named "felt" gives the whole page `--felt-w` and
// `--felt-h`, each a hundredth of its size, and a class such as `felt-upright` for each shape that it has.

const SHAPES = {
  landscape: (width, height) => width >= height,
  upright: (width, height) => width < height,
  wide: (width, height) => width > 1.2 * height,
  "not-wide": (width, height) => width <= 1.2 * height,
  narrow: (width) => width < 640,
  phone: (width) => width < 600,
  short: (_width, height) => height < 690,
  small: (width, height) => width < 600 || height < 480,
  tight: (width, height) => width >= 600 && height >= 480 && height < (width < height ? 960 : 690),
};

const root = document.documentElement;
const boxes = [];

function publish({ name, element }) {
  if (!element) {
    for (const side of ["w", "h"]) root.style.removeProperty(`--${name}-${side}`);
    return;
  }
  // With its scrollbar, or one that came and went would resize the table for ever.
  const { width, height } = element.getBoundingClientRect();
  if (!width || !height) return;
  root.style.setProperty(`--${name}-w`, `${width / 100}px`);
  root.style.setProperty(`--${name}-h`, `${height / 100}px`);
  for (const [shape, fits] of Object.entries(SHAPES)) root.classList.toggle(`${name}-${shape}`, fits(width, height));
}

// Outer boxes come first, since an inner one's size may hang on theirs.
const publishAll = () => boxes.forEach(publish);
const resizes = new ResizeObserver(publishAll);

function findBoxes() {
  for (const box of boxes) {
    const element = document.querySelector(box.selector);
    if (element === box.element) continue;
    if (box.element) resizes.unobserve(box.element);
    if (element) resizes.observe(element, { box: "border-box" });
    box.element = element;
  }
  publishAll();
}

export function measure(name, selector) {
  boxes.push({ name, selector, element: null });
  findBoxes();
}

measure("felt", ".felt");
addEventListener("resize", publishAll);
// After has.js has marked the new screen.
document.addEventListener("table:updated", () => queueMicrotask(findBoxes));
