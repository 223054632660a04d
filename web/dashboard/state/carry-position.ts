// Finds where a position in a text has gone after edits. It follows the JSON's records by their ids, because a diff of
// the characters takes one record's "{" for the next one's when the first is deleted.
import { findNodeAtOffset, type Node, type ParseError, parseTree } from "jsonc-parser";
import type { SourcePosition } from "../../../wasm/api/index.js";

const LINE_END = /\r\n?|\n/g;

function offsetAt(text: string, { line, column }: SourcePosition): number {
  const lineEnds = text.matchAll(LINE_END);
  let lineStart = 0;
  for (let passed = 1; passed < line; passed++) {
    const { value: end } = lineEnds.next();
    if (!end) return text.length;
    lineStart = end.index + end[0].length;
  }
  return lineStart + column - 1;
}

export function positionAt(text: string, offset: number): SourcePosition {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  return errors.length === 0 ? tree : undefined;
}

function keyOf(property: Node): string {
  return property.children?.[0]?.value;
}

/** A node's value, without its layout and comments. */
function canonical(node: Node): string {
  return node.children ? `${node.type}(${node.children.map(canonical).join()})` : JSON.stringify(node.value);
}

/** The one of `others` that looks like `node`. Where several do, the one that has as many of them before it. */
function lookalike(node: Node, others: readonly Node[], look: (node: Node) => unknown): Node | undefined {
  const own = look(node);
  const twins = node.parent?.children?.filter((sibling) => look(sibling) === own) ?? [];
  return others.filter((other) => look(other) === own)[twins.indexOf(node)];
}

/** The first id, such as its `blockId`, that tells a record from the others in its list. */
function identityOf(record: Node): ((other: Node) => boolean) | undefined {
  const siblings = record.parent?.children ?? [];
  return (record.type === "object" ? (record.children ?? []) : [])
    .filter((property) => /id$/i.test(keyOf(property)))
    .map(
      (id) => (other: Node) =>
        other.children?.some((own) => keyOf(own) === keyOf(id) && canonical(own) === canonical(id)) ?? false,
    )
    .find((hasId) => siblings.filter(hasId).length === 1);
}

function isMostlyUnchanged(item: Node, other: Node): boolean {
  const parts = item.children?.map(canonical) ?? [];
  const kept = new Set(other.children?.map(canonical));
  return 2 * parts.filter((part) => kept.has(part)).length >= parts.length;
}

/** A list's item is known by its id, or else by its value, or else by its place if it was only edited there. */
function sameItem(item: Node, items: readonly Node[]): Node | undefined {
  const hasId = identityOf(item);
  const found = (hasId && items.find(hasId)) ?? lookalike(item, items, canonical);
  if (found) return found;
  const siblings = item.parent?.children ?? [];
  const inItsPlace = siblings.length === items.length ? items[siblings.indexOf(item)] : undefined;
  if (!inItsPlace || !isMostlyUnchanged(item, inItsPlace)) return;
  return lookalike(inItsPlace, siblings, canonical) ? undefined : inItsPlace;
}

function counterpart(node: Node, root: Node): Node | undefined {
  const { parent } = node;
  if (!parent) return root;
  const other = counterpart(parent, root);
  if (other?.type !== parent.type || !other.children) return;
  if (parent.type === "array") return sameItem(node, other.children);
  if (parent.type === "object") return lookalike(node, other.children, keyOf);
  return other.children[parent.children?.indexOf(node) ?? 0];
}

function carryByRecords(offset: number, before: Node, after: Node): number | undefined {
  const node = findNodeAtOffset(before, offset) ?? before;
  const other = counterpart(node, after);
  if (!other) return;
  // A mod's issues point inside its scripts, which are strings.
  return other.offset + (node.type === "string" && node.value === other.value ? offset - node.offset : 0);
}

/** For a text that is not JSON: only what lies before the first difference, or after the last, can be followed. */
function carryByEnds(offset: number, before: string, after: string): number | undefined {
  if (after.startsWith(before.slice(0, offset + 1))) return offset;
  return after.endsWith(before.slice(offset)) ? offset + after.length - before.length : undefined;
}

/** Undefined if what stood at the position is gone, or cannot be told. */
export function carryPosition(position: SourcePosition, before: string, after: string): SourcePosition | undefined {
  if (before === after) return { line: position.line, column: position.column };
  const offset = offsetAt(before, position);
  const oldTree = treeOf(before);
  const newTree = oldTree && treeOf(after);
  const carried = oldTree && newTree ? carryByRecords(offset, oldTree, newTree) : carryByEnds(offset, before, after);
  return carried === undefined ? undefined : positionAt(after, carried);
}
