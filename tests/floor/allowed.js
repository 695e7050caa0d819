// Features that the floor lacks and that we may use all the same, each with the reason. A name covers its values too.

const ANYWHERE = {
  // Only a nicety is lost.
  "css.properties.-webkit-tap-highlight-color": "Firefox has no highlight to hide",
  "css.properties.accent-color": "ticks and bars keep the system's colour",
  "css.properties.break-after.avoid": "a printed heading may end a page",
  "css.properties.cursor": "a tablet has no pointer",
  "css.properties.font-family.ui-monospace": "the next font in the list is used",
  "css.properties.forced-color-adjust": "Safari forces no colours",
  "css.properties.overflow-wrap.anywhere": "the body's break-word is inherited",
  "css.properties.text-decoration.dotted": "the link keeps a plain underline",
  "css.properties.text-wrap": "lines are less even",
  "css.at-rules.page": "the printer's own margins are used",
  "css.selectors.focus-visible": "the browser draws its own ring",
  // Safari 15.0 has these for a grid. In a flex box it falls back to the start.
  ...Object.fromEntries(
    ["align-content", "align-self", "justify-content", "place-content"].flatMap((property) =>
      ["start", "end"].map((side) => [`css.properties.${property}.${side}`, "at worst, things line up at the start"]),
    ),
  ),
  "api.HTMLDialogElement.showModal": "early-safari.js supplies it",
  "api.HTMLDialogElement.close": "early-safari.js supplies it",
  "api.HTMLDialogElement.open": "early-safari.js supplies it",
  "css.selectors.backdrop": "base.css shades the page around a supplied dialog",
};

// These files ask whether the feature is there, or do without it.
const IN_FILE = {
  "discuss.js": ["api.Document.exitFullscreen", "api.Document.fullscreenElement", "api.Element.requestFullscreen"],
  "early-safari.js": ["api.HTMLDialogElement"],
  "idiomorph.js": ["api.Element.moveBefore"],
  "reports.css": ["css.selectors.details-content", "css.properties.content-visibility"],
  "sounds.js": ["api.UserActivation.hasBeenActive"],
};

export function isAllowed(feature, path) {
  // In a script, an unknown selector throws.
  if (feature.startsWith("css.") && path.endsWith(".js")) return path.endsWith("/has.js");
  const allowed = [...Object.keys(ANYWHERE), ...(IN_FILE[path.split("/").pop()] ?? [])];
  return allowed.some((name) => feature === name || feature.startsWith(`${name}.`));
}
