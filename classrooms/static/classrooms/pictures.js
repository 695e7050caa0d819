// The picture password: the third tap sends it.

const form = document.querySelector("#pictures");

function choosePictures() {
  const places = [...form.querySelectorAll("[data-place]")];
  const undo = form.querySelector("[data-undo]");
  const progress = form.querySelector("[data-progress]");
  const chosen = [];

  function show() {
    places.forEach((place, at) => place.replaceChildren(chosen[at]?.querySelector("img").cloneNode() ?? `${at + 1}`));
    undo.setAttribute("aria-disabled", chosen.length === 0);
    progress.textContent = progress.dataset.progress.replace("{count}", chosen.length);
  }

  form.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    if (button === undo) chosen.pop();
    // No password repeats a picture, so a second tap on one is a slip.
    else if (chosen.includes(button) || chosen.length === places.length) return;
    else chosen.push(button);
    show();
    if (chosen.length < places.length) return;
    form.elements.pictures.value = chosen.map(({ value }) => value).join(" ");
    form.submit();
  });
}

function waitToTryAgain(seconds) {
  const until = Date.now() + seconds * 1000;
  const tryAgain = () => location.replace(form.action);
  const ticking = setInterval(() => {
    const left = Math.ceil((until - Date.now()) / 1000);
    form.querySelector("[data-countdown]").textContent = Math.max(left, 0);
    if (left > 0) return;
    clearInterval(ticking);
    tryAgain();
  }, 250);
  // The teacher may unlock sooner.
  setInterval(async () => {
    const page = await fetch(form.action).then((response) => response.text(), () => "");
    if (page.includes('data-wait="0"')) tryAgain();
  }, 2000);
}

const wait = Number(form.dataset.wait);
if (wait) waitToTryAgain(wait);
else choosePictures();
