// Requests to the server, and the "reconnecting" sign when they fail.

export const table = document.getElementById("table");
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
export const pageId = newId();
// Whose page this is. The device's cookie may since have become the next child's.
export const student = document.querySelector("meta[name=student]")?.content ?? "";

const GIVE_UP_MS = 8000;

// Resolves to the reply, or to null when trying again may help.
export async function ask(url, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), GIVE_UP_MS);
  const headers = { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": table.dataset.csrf };
  if (student) headers["X-Student"] = student;
  let reply = null;
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body), signal: abort.signal });
    const version = response.headers.get("Static-Version");
    const language = response.headers.get("Content-Language");
    // A table left open through an upgrade must not run old modules.
    if (response.ok && version && !import.meta.url.includes(`/${version}/`)) reply = { isGone: true };
    // Nor may it hold two languages.
    else if (response.ok && language && language !== document.documentElement.lang) reply = { isGone: true };
    else if (response.status === 204) reply = {};
    else if (response.redirected || [401, 403, 404].includes(response.status)) reply = { isGone: true };
    else if (response.status < 500 && response.status !== 429) reply = await response.json();
  } catch {
    // No network, or a Wi-Fi portal that answers with a page of its own.
  }
  clearTimeout(timer);
  const sign = document.getElementById("connection");
  const words = reply ? "" : sign.dataset.words;
  // Written again at each try, it would be read out again at each try.
  if (sign.textContent !== words) sign.textContent = words;
  return reply;
}
