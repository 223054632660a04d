// What the disk or another window did to a tab, and how the steps of this window's history are carried past it.
import type { ChangeDesc, ChangeSet } from "@codemirror/state";
import { sameJson } from "./memo.js";
import { isOnlyPath, type Source } from "./sources.js";
import { type Step, whatIfIn } from "./step.js";
import { clash, wordsChangedBetween } from "./text-changes.js";
import type { Work } from "./work.js";

/** From the work that a step expects, to what is there. */
export interface OutsideChanges {
  /** By path. Null for a file that has come or gone, or can no longer be edited. */
  texts: Map<string, ChangeDesc | null>;
  whatIfIds: Set<string>;
  /** True if a root that the page wrote has been saved, so that taking it away would not take it off the disk. */
  isRootSaved: boolean;
}

function textChange(before: Source | undefined, after: Source | undefined): ChangeDesc | null | undefined {
  if (before === after) return;
  if (!before || !after || after.bytes || isOnlyPath(after)) return null;
  return before.text === after.text ? undefined : wordsChangedBetween(before.text, after.text);
}

function whatIfIdsOf({ whatIfs }: Step): string[] {
  return [...(whatIfs?.keys() ?? [])];
}

/** Looks only at what the steps touch, as a town may have thousands of other files. */
export function outsideChanges(before: Work, after: Work, steps: readonly Step[]): OutsideChanges {
  const byPath = ({ content }: Work): Map<string, Source> => new Map(content.sources.map((own) => [own.path, own]));
  const [old, current] = [byPath(before), byPath(after)];
  const texts: OutsideChanges["texts"] = new Map();
  for (const path of new Set(
    steps.flatMap((step) => [...(step.texts?.keys() ?? []), step.root?.source.path ?? []].flat()),
  )) {
    const change = textChange(old.get(path), current.get(path));
    if (change !== undefined) texts.set(path, change);
  }
  const ids = new Set(steps.flatMap(whatIfIdsOf));
  return {
    texts,
    whatIfIds: new Set([...ids].filter((id) => !sameJson(whatIfIn(before, id), whatIfIn(after, id)))),
    isRootSaved: Boolean(before.content.sources[0]?.isGenerated && !after.content.sources[0]?.isGenerated),
  };
}

function isBlocked(step: Step, outside: OutsideChanges): boolean {
  const { texts = new Map(), root } = step;
  if (whatIfIdsOf(step).some((id) => outside.whatIfIds.has(id))) return true;
  if (root && (outside.isRootSaved || outside.texts.has(root.source.path))) return true;
  return [...texts].some(([path, changes]) => {
    const other = outside.texts.get(path);
    return other === null || (other !== undefined && clash(changes, other));
  });
}

/** What a step that is dropped did stays done, so to the steps beyond it that too is a change from outside. */
function absorb(step: Step, outside: OutsideChanges): void {
  const { texts = new Map(), root } = step;
  for (const id of whatIfIdsOf(step)) outside.whatIfIds.add(id);
  if (root?.isAdded) outside.texts.set(root.source.path, null);
  for (const [path, { invertedDesc }] of texts) {
    const other = outside.texts.get(path);
    if (other !== null) outside.texts.set(path, other ? invertedDesc.composeDesc(other) : invertedDesc);
  }
}

/**
 * The step as it can be taken now, or undefined if any of it would alter what came from outside. It moves `outside` on,
 * to suit the next step of the same stack.
 */
export function carriedPast(step: Step, outside: OutsideChanges): Step | undefined {
  if (isBlocked(step, outside)) {
    absorb(step, outside);
    return;
  }
  const texts = new Map<string, ChangeSet>(step.texts);
  let { cursor } = step;
  for (const [path, changes] of texts) {
    const other = outside.texts.get(path);
    if (!other) continue;
    const beyond = other.mapDesc(changes, true);
    texts.set(path, changes.map(other));
    outside.texts.set(path, beyond);
    cursor &&= { from: cursor.from.map(other), to: cursor.to.map(beyond) };
  }
  return { ...step, texts, cursor };
}
