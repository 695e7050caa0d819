// Full screen ends when a page is left, so the next round is fetched into this one.

// Safari before 16.4 has only the prefixed names.
const root = document.documentElement;
const isFullScreen = () => Boolean(document.fullscreenElement ?? document.webkitFullscreenElement);
const enter = () => (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
const leave = () => (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);

document.addEventListener("click", async (event) => {
  if (event.target.closest("#full-screen")) {
    if (isFullScreen()) leave();
    else enter();
  }
  const link = event.target.closest("a[data-round]");
  if (!link || !isFullScreen()) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok || response.redirected) return location.assign(link.href);
  document.body.replaceWith(new DOMParser().parseFromString(await response.text(), "text/html").body);
  history.replaceState(null, "", link.href);
  document.querySelector("h1").focus();
});
