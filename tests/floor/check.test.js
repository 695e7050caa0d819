// The check fails on what is too new, and passes what has a fallback.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

function check(styles, scripts) {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  writeFileSync(join(folder, "a.css"), styles.join("\n"));
  writeFileSync(join(folder, "a.js"), scripts.join("\n"));
  const command = [fileURLToPath(new URL("check.js", import.meta.url)), "a.css", "a.js"];
  const result = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return result;
}

test("each feature that is too new is named, with its line", () => {
  const styles = [
    "a { width: 5cqw; }",
    "a { --size: min(5cqh, 1rem); }",
    "@container (min-width: 1px) { a { color: red; } }",
    "@media (width < 640px) { a { color: red; } }",
    'a::after { content: "★" / ""; }',
    "a { print-color-adjust: exact; }",
    "a:has(b) { color: red; }",
    "a { rotate: 3deg; }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { & b { color: red; } }",
    "a { height: 1vh; height: calc(1dvh + var(--more)); }",
  ];
  const scripts = [
    "AbortSignal.timeout(1);",
    "document.exitFullscreen();",
    "document.body.inert = true;",
    "structuredClone({});",
    "[1].toSorted();",
    "export const last = (list) => list.at(-1);",
    'document.querySelector("a:has(b)");',
    "/(?<=a)b/.test('ab');",
  ];
  const { status, stdout } = check(styles, scripts);
  assert.equal(status, 1);
  for (const [name, lines] of [["a.css", styles], ["a.js", scripts]]) {
    lines.forEach((line, index) => assert.match(stdout, new RegExp(`^${name}:${index + 1}: \\S+ is not in `, "m"), line));
  }
});

test("a feature with a fallback passes", () => {
  const { status, stdout, stderr } = check(
    ["a { height: 100vh; height: 100dvh; }", "a { -webkit-print-color-adjust: exact; print-color-adjust: exact; }"],
    ["document.exitFullscreen?.();", "const structuredClone = () => 1; structuredClone();"],
  );
  assert.deepEqual([status, stdout, stderr], [0, "", ""]);
});
