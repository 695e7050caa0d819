// The features that a style sheet uses, under MDN's names.

import { parse, walk } from "css-tree";
import { entry, lacking } from "./support.js";

const FUNCTION_GROUPS = ["", "color.", "gradient.", "image.", "basic-shape.", "transform-function.", "easing-function."];

function unitFeature(unit) {
  if (/^cq/.test(unit)) return "container_query_length_units";
  const viewport = { d: "dynamic", l: "large", s: "small" }[unit.match(/^([dls])v/)?.[1]];
  return viewport ? `viewport_percentage_units_${viewport}` : unit;
}

function ofDeclaration({ property, value }) {
  const features = [`css.properties.${property}`];
  walk(value, ({ type, name, unit }) => {
    if (type === "Dimension") features.push(`css.types.length.${unitFeature(unit)}`);
    if (type === "Function") features.push(...FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`));
    if (type === "Identifier") features.push(`css.properties.${property}.${name}`);
    if (type === "Identifier" && name === "safe") features.push("css.properties.align-items.flex_context.safe_unsafe");
  });
  if (property === "content" && value.children?.some((part) => part.type === "Operator" && part.value === "/")) {
    features.push("css.properties.content.alt_text");
  }
  return features;
}

// A browser drops a declaration that it can't read, and keeps the one before. With var() it finds out too late.
function hasFallback(declaration, item) {
  const before = item?.prev?.data;
  if (before?.type !== "Declaration") return false;
  if (before.property === `-webkit-${declaration.property}`) return true;
  let usesVar = declaration.property.startsWith("--");
  walk(declaration.value, ({ type, name }) => void (usesVar ||= type === "Function" && name === "var"));
  return before.property === declaration.property && !usesVar && !ofDeclaration(before).some((each) => lacking(each).length);
}

function featuresOf(node, item, { rule }) {
  switch (node.type) {
    case "Declaration":
      return hasFallback(node, item) ? [] : ofDeclaration(node);
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Identifier":
      return node.name === "or" ? ["css.at-rules.media.or_syntax"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    default:
      return [];
  }
}

export function usesInStyles(text) {
  const uses = [];
  const onParseError = ({ line, message }) => uses.push({ line, unreadable: message });
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node, item) {
    for (const feature of featuresOf(node, item, this).filter(entry)) uses.push({ line: node.loc.start.line, feature });
  });
  return uses;
}
