// Joins two windows' changes to one tab, given what both started from. Changes to different files or what-ifs are all
// kept. Where both changed the same one, ours stays in place and theirs is kept beside it.
import { newId } from "../state/ids.js";
import { sameJson } from "../state/memo.js";
import { withNameSuffix } from "../state/names.js";
import { type Content, haveSameOriginal, isSourceEdited, type Source, sourceWithText } from "../state/sources.js";
import type { WhatIf, Work } from "../state/work.js";

export const OTHER_WINDOW = "other window";

export interface Merged {
  work: Work;
  /** Their text, if some of it could not be kept in `work`. */
  displaced?: Content;
}

type Versions<Value> = readonly [base: Value, ours: Value, theirs: Value];

function latest<Value>([base, ours, theirs]: Versions<Value>): Value {
  return ours === base ? theirs : ours;
}

/** An item that one side removed and the other changed is kept. `resolve` decides those that both changed. */
function mergeLists<Item>(
  lists: Versions<readonly Item[]>,
  keyOf: (item: Item) => string,
  resolve: (ours: Item, theirs: Item, base: Item | undefined) => Item[],
): Item[] {
  const byKey = (list: readonly Item[]): Map<string, Item> => new Map(list.map((item) => [keyOf(item), item]));
  const [base, ours, theirs] = [byKey(lists[0]), byKey(lists[1]), byKey(lists[2])];
  return [...new Set([...theirs.keys(), ...ours.keys()])].flatMap((key) => {
    const [old, own, other] = [base.get(key), ours.get(key), theirs.get(key)];
    if (own === old || other === old) return latest([old, own, other]) ?? [];
    return own && other ? resolve(own, other, old) : (own ?? other ?? []);
  });
}

function bothWhatIfs(ours: WhatIf, theirs: WhatIf): WhatIf[] {
  if (sameJson(ours, theirs)) return [theirs];
  return [ours, { ...theirs, id: newId(), name: withNameSuffix(theirs.name, OTHER_WINDOW) }];
}

/** Where one window only saved a file, or heard that it was saved, the other's text is an edit of what was saved. */
function typedOverSave(base: Source, saver: Source, typist: Source): Source | undefined {
  if (saver.text !== base.text && saver.text !== typist.text) return undefined;
  if (haveSameOriginal(saver, base)) return undefined;
  if (!haveSameOriginal(typist, base)) return typist;
  return saver.text === typist.text ? saver : sourceWithText(saver, typist.text);
}

export function mergeWork(base: Work, ours: Work, theirs: Work): Merged {
  if (ours === base) return { work: theirs };
  const each = <Value>(part: (work: Work) => Value): Versions<Value> => [part(base), part(ours), part(theirs)];
  let displaced: Content | undefined;
  const oneSource = (own: Source, other: Source, old: Source | undefined): Source[] => {
    const joined = old && (typedOverSave(old, own, other) ?? typedOverSave(old, other, own));
    if (joined) return [joined];
    if (own.text === other.text || !isSourceEdited(own)) return [other];
    if (isSourceEdited(other)) displaced = theirs.content;
    return [own];
  };
  const sources = mergeLists(
    each(({ content }) => content.sources),
    ({ path }) => path,
    oneSource,
  );
  // A table that was alone gets a root when a scenario is saved, and the root comes first.
  const root = latest(each(({ content }) => content.sources[0]?.path));
  sources.sort((a, b) => Number(b.path === root) - Number(a.path === root));
  const kind = latest(each(({ content }) => content.kind));
  const isOneSided = ours.content === base.content || theirs.content === base.content;
  const content = isOneSided ? latest(each((work) => work.content)) : { kind, sources };
  const whatIfs = mergeLists(
    each((work) => work.whatIfs),
    ({ id }) => id,
    bothWhatIfs,
  );
  // A tab that they closed stays open if we have worked in it since.
  const isInUse = ours.content !== base.content || ours.whatIfs !== base.whatIfs || ours.log !== base.log;
  const closedAt = isInUse ? ours.closedAt : latest(each((work) => work.closedAt));
  const [name, origin] = [latest(each((work) => work.name)), latest(each((work) => work.origin))];
  const log = latest(each((work) => work.log));
  return { work: { name, content, whatIfs, log, origin, closedAt }, displaced };
}
