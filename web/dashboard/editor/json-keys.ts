// Looks up keys in a contract's text, ignoring case and separators as the format does.
import { type Node, parseTree } from "jsonc-parser";

export function normalizeKey(key: string): string {
  return key.replace(/[-_ ]/g, "").toLowerCase();
}

/** The node at a path of canonical keys. An index into a non-array gives that value, as a list of one. */
export function nodeAt(text: string, path: readonly (string | number)[]): Node | undefined {
  let node = parseTree(text, [], { allowTrailingComma: true });
  for (const step of path) {
    if (typeof step === "number") node = node?.type === "array" ? node.children?.[step] : node;
    else
      node = node?.children?.find(({ children }) => normalizeKey(`${children?.[0]?.value}`) === normalizeKey(step))
        ?.children?.[1];
  }
  return node;
}
