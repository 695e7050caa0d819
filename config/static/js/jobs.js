// Shows how long work is going, and opens its result for a teacher who is still waiting for it.

const ASK_MS = 600;

async function ask(box) {
  try {
    const response = await fetch(box.dataset.job, { headers: { Accept: "application/json" } });
    // The sign-in has ended, and the job's own page leads back here through a new one.
    if (response.redirected) return { words: "", is_over: true, result: box.dataset.job };
    if (response.ok) return await response.json();
  } catch {
    // Said below.
  }
  return { words: box.dataset.unreached };
}

function show(box, job) {
  const [words, bar, link] = ["[data-words]", "progress", "a"].map((each) => box.querySelector(each));
  // Set only when it changes, or a screen reader would say it again.
  if (words.textContent !== job.words) words.textContent = job.words;
  if (job.total) Object.assign(bar, { max: job.total, value: job.done });
  else bar.removeAttribute("value");
  if (!job.is_over) return;
  bar.remove();
  document.querySelector("[data-while-working]")?.remove();
  box.classList.toggle("error", Boolean(job.has_failed));
  if (job.result) Object.assign(link, { href: job.result, hidden: false });
  if (job.is_file) link.textContent = link.dataset.download;
  link.toggleAttribute("data-file", Boolean(job.is_file));
}

async function follow(box, open) {
  let isOver = "over" in box.dataset;
  while (!isOver && box.isConnected) {
    await new Promise((wake) => setTimeout(wake, ASK_MS));
    const job = await ask(box);
    show(box, job);
    isOver = job.is_over;
  }
  const link = box.querySelector("a");
  if (box.isConnected && !link.hidden) open?.(link);
}

for (const box of document.querySelectorAll("[data-job]")) {
  const hasBeenHere = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  const hasHadTheFile = hasBeenHere && "over" in box.dataset;
  // The job's page leaves the history, so that Back from the result goes to where it was asked for.
  const open = (link) => ("file" in link.dataset ? hasHadTheFile || link.click() : location.replace(link.href));
  follow(box, "opens" in box.dataset ? open : null);
}

// A form that htmx sent stays as it is, with the progress beside its button.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.xhr.getResponseHeader("Job")) return;
  detail.shouldSwap = false;
  const source = detail.requestConfig.elt;
  const form = source.closest("form") ?? source.parentElement;
  form.querySelector("[data-job]")?.remove();
  const place = source.closest(".row") ?? source;
  place.insertAdjacentHTML("afterend", detail.xhr.responseText);
  // The result would overwrite what has been typed since, so then the teacher decides.
  let hasChanged = false;
  form.addEventListener("input", () => (hasChanged = true), { once: true });
  follow(place.nextElementSibling, (link) => hasChanged || window.htmx.ajax("GET", link.href, { source }));
});
