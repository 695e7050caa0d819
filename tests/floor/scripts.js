// The features that scripts use, under MDN's names. TypeScript works out which interface a member belongs to.

import ts from "typescript";
import { entry, lacking } from "./support.js";

const OPTIONS = { allowJs: true, noEmit: true, target: ts.ScriptTarget.ESNext, moduleDetection: ts.ModuleDetectionKind.Force, types: [] };
// Where a value's type can't be worked out, it is taken for one of these.
const BUILT_IN = ["Array", "String", "Promise", "Set"];
const USUAL = ["Element", "HTMLElement", "HTMLDialogElement", "HTMLFormElement", "HTMLInputElement", "Event", "SubmitEvent"];

const members = (owner, name) =>
  [`api.${owner}.${name}`, `api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`].filter(entry);

function ownersOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/, "");
  return [name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(ownersOf)];
}

function ofMember(object, name, checker) {
  const type = checker.getApparentType(checker.getTypeAtLocation(object));
  const known = [object.getText(), ...ownersOf(type)].flatMap((owner) => members(owner, name));
  if (known.length || type.getProperty(name)) return known.slice(0, 1);
  const isCalled = ts.isCallExpression(object.parent.parent) && object.parent.parent.expression === object.parent;
  const guesses = (isCalled ? [...BUILT_IN, ...USUAL] : USUAL).flatMap((owner) => members(owner, name));
  return guesses.every((each) => lacking(each).length) ? guesses.slice(0, 1) : [];
}

function ofGlobal(node, checker) {
  if (node.parent.name === node || node.parent.propertyName === node) return [];
  const declared = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (declared.some((each) => !each.getSourceFile().isDeclarationFile)) return [];
  return [`api.${node.text}`, `api.Window.${node.text}`, `javascript.builtins.${node.text}`].filter(entry);
}

function featuresOf(node, checker) {
  // `a.b?.c` and `a.b?.()` already allow for there being no `b`.
  if (node.parent?.questionDotToken && node.parent.expression === node) return [];
  if (ts.isPropertyAccessExpression(node)) return ofMember(node.expression, node.name.text, checker);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return ofMember(node.parent, (node.propertyName ?? node.name).getText(), checker);
  }
  if (ts.isIdentifier(node)) return ofGlobal(node, checker);
  if (ts.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
  if (ts.isImportAttributes(node)) return ["javascript.statements.import.import_attributes"];
  if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) return ["javascript.operators.await.top_level"];
  if (ts.isRegularExpressionLiteral(node)) {
    if (/\(\?<[=!]/.test(node.text)) return ["javascript.regular_expressions.lookbehind_assertion"];
    if (/\/\w*v\w*$/.test(node.text)) return ["javascript.builtins.RegExp.unicodeSets"];
  }
  // A selector that a browser doesn't know throws, when a script asks for it.
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) {
    return [...node.text.matchAll(/:(has(?=\()|focus-visible|modal|popover-open|user-invalid)/g)].map(([, name]) => `css.selectors.${name}`);
  }
  return [];
}

export function usesInScripts(paths) {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  return paths.flatMap((path) => {
    const source = program.getSourceFile(path);
    const uses = [];
    (function visit(node) {
      for (const feature of featuresOf(node, checker)) {
        uses.push({ path, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, feature });
      }
      ts.forEachChild(node, visit);
    })(source);
    return uses;
  });
}
