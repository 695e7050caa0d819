// Tells a browser below the floor so. It has to run in that browser, so it is a plain script in ES5.

(function () {
  var script = document.getElementById("too-old");

  function isBelow(name, floor) {
    var found = new RegExp(name + "/(\\d+)").exec(navigator.userAgent);
    return found !== null && Number(found[1]) < floor;
  }

  // Every browser on an iPad is Safari inside, whatever it calls itself, and aspect-ratio came with Safari 15.
  var hasAspectRatio = window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1 / 1");
  if (hasAspectRatio && !isBelow("Chrome", 103) && !isBelow("Firefox", 115)) return;

  document.addEventListener("DOMContentLoaded", function () {
    var notice = document.createElement("div");
    var words = notice.appendChild(document.createElement("p"));
    var button = notice.appendChild(document.createElement("button"));
    notice.className = "too-old screen-only";
    notice.setAttribute("role", "alert");
    words.textContent = script.getAttribute("data-words");
    button.textContent = script.getAttribute("data-close");
    button.onclick = function () {
      document.body.removeChild(notice);
    };
    document.body.insertBefore(notice, document.body.firstChild);
  });
})();
