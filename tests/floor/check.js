// Lists what the given CSS and JavaScript files use that the oldest supported browsers lack, and fails if there is any.

import { readFileSync } from "node:fs";
import { isAllowed } from "./allowed.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lacking } from "./support.js";

const paths = process.argv.slice(2);
const ending = (suffix) => paths.filter((path) => path.endsWith(suffix));
const uses = [
  ...ending(".css").flatMap((path) => usesInStyles(readFileSync(path, "utf8")).map((use) => ({ path, ...use }))),
  ...usesInScripts(ending(".js")),
];

const faults = new Set();
for (const { path, line, feature, unreadable } of uses) {
  if (unreadable) faults.add(`${path}:${line}: can't be read: ${unreadable}`);
  else if (lacking(feature).length && !isAllowed(feature, path)) {
    faults.add(`${path}:${line}: ${feature} is not in ${lacking(feature).join(", ")}`);
  }
}
for (const fault of faults) console.log(fault);
process.exitCode = faults.size ? 1 : 0;
