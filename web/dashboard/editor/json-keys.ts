import { type Node, parseTree } from "jsonc-parser";

/** A key without the case and separators that the format ignores. */
export function normalizeKey(key: string): string {
  return key.replace(/[-_ ]/g, "").toLowerCase();
}

/** The value at a path of clean keys, however the text spells them. */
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
