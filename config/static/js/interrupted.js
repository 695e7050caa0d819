// When a teacher's sign-in has ended, what they sent waits in this tab until they have signed in again.

const KEY = "interrupted";
const TOKEN = "csrfmiddlewaretoken";

// Signing in, even in another tab, changes the token that this page was drawn with.
const freshToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

function keep(work) {
  try {
    if (work) sessionStorage.setItem(KEY, JSON.stringify(work));
    else sessionStorage.removeItem(KEY);
  } catch {
    // The teacher still gets back to their page.
  }
}

function keepForm(form, data, work) {
  const fields = [...data].filter(([name]) => name !== TOKEN);
  const hasFile = fields.some(([, value]) => value instanceof File && value.name);
  const canWait = !hasFile && !form.querySelector("[type=password]");
  keep(canWait && { ...work, page: document.title, fields: fields.filter(([, value]) => typeof value === "string") });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  const token = form.querySelector(`[name=${TOKEN}]`);
  if (token) token.value = freshToken() ?? token.value;
  if (form.matches("#carry-on, [data-forget]")) return keep(null);
  const data = new FormData(form);
  if (submitter?.name) data.append(submitter.name, submitter.value);
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  keepForm(form, data, { action, button: submitter?.textContent.trim() });
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const token = freshToken();
  if (!token) return;
  detail.headers["X-CSRFToken"] = token;
  if (detail.formData.has(TOKEN)) detail.formData.set(TOKEN, token);
});

// htmx only redraws a draft, so sending it again needs no question.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig: sent } }) => {
  const form = sent.elt.closest("form");
  const isDraft = form && sent.verb === "post" && (sent.path === location.pathname || "draft" in form.dataset);
  if (isDraft && xhr.getResponseHeader("HX-Redirect")) keepForm(form, sent.formData, { action: location.href, isDraft });
});

function offer(form, work) {
  if (!work) return;
  form.setAttribute("action", work.action);
  for (const [name, value] of work.fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  // Safari 15 has no requestSubmit, and a click on the form's button does the same.
  if (work.isDraft) return form.querySelector("button").click();
  // Someone else may have pressed it, so the teacher decides.
  form.querySelector("[data-page]").textContent = work.page.split(" · ")[0];
  if (work.button) form.querySelector("button").textContent = work.button;
  form.hidden = false;
}

const carryOn = document.getElementById("carry-on");
if (carryOn) offer(carryOn, JSON.parse(sessionStorage.getItem(KEY)));
else keep(null);
