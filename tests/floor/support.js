// What the oldest supported browsers lack, by MDN's compatibility data.

import mdn from "@mdn/browser-compat-data/forLegacyNode";

const FLOOR = { safari_ios: 15, chrome: 103, firefox: 115 };

export const entry = (feature) => feature.split(".").reduce((node, name) => node?.[name], mdn);

function covers({ version_added: added, version_removed: removed, prefix, alternative_name: alias, flags }, version) {
  if (!added || prefix || alias || flags) return false;
  return parseFloat(added.replace("≤", "")) <= version && !(parseFloat(removed) <= version);
}

// The browsers at the floor that lack a feature, such as "css.selectors.has". None, if MDN doesn't list it.
export function lacking(feature) {
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  return Object.entries(FLOOR)
    .filter(([browser, version]) => ![support[browser]].flat().some((statement) => covers(statement, version)))
    .map(([browser, version]) => `${mdn.browsers[browser].name} ${version}`);
}
