// Full screen ends when a page is left, so the next round is fetched into this one.

document.addEventListener("click", async (event) => {
  if (event.target.closest("#full-screen")) {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.();
  }
  const link = event.target.closest("a[data-round]");
  if (!link || !document.fullscreenElement) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok || response.redirected) return location.assign(link.href);
  document.body.replaceWith(new DOMParser().parseFromString(await response.text(), "text/html").body);
  history.replaceState(null, "", link.href);
  document.querySelector("h1").focus();
});
