// Looks up keys in a contract's text, ignoring case and separators as the format does.
import { type JSONPath, type Node, parse, parseTree } from "jsonc-parser";

export function normalizeKey(key: string): string {
  return key.replace(/[-_ ]/g, "").toLowerCase();
}

/** True for an object that is keyed by variables' ids. The `variables` at a contract's top declares them instead. */
export function holdsVariables(path: JSONPath): boolean {
  const key = normalizeKey(`${path.at(-1)}`);
  return key === "variablevalues" || (key === "variables" && path.length > 1);
}

/** As far as they can be read, even past a syntax error. Notes are left out. */
export function topLevelKeys(text: string): string[] {
  const value: unknown = parse(text, [], { allowTrailingComma: true });
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  return keys.filter((key) => !/^[_$]/.test(key)).map(normalizeKey);
}

function valueOfKey(object: Node | undefined, key: string): Node | undefined {
  // A property node's children are its key and its value.
  const property = object?.children?.find(
    ({ children }) => normalizeKey(`${children?.[0]?.value}`) === normalizeKey(key),
  );
  return property?.children?.[1];
}

/** The node at a path of canonical keys. An index into a non-array gives that value, as a list of one. */
export function nodeBelow(top: Node | undefined, path: readonly (string | number)[]): Node | undefined {
  let node = top;
  for (const step of path) {
    if (typeof step === "string") node = valueOfKey(node, step);
    else if (node?.type === "array") node = node.children?.[step];
  }
  return node;
}

export function nodeAt(text: string, path: readonly (string | number)[]): Node | undefined {
  return nodeBelow(parseTree(text, [], { allowTrailingComma: true }), path);
}
