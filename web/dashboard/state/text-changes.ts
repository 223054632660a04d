// Changes to a file's own text, in which a carriage return is a letter like any other. So what is undone comes back
// byte for byte.
import { diff } from "@codemirror/merge";
import { type ChangeDesc, ChangeSet } from "@codemirror/state";

export interface Replacement {
  from: number;
  to: number;
  insert: string;
}

/** Past this many differing letters a diff is made roughly, and so stays quick. */
const DIFF_SCAN_LIMIT = 2000;
/** What an id, a time or a number is made of. */
const WORD_LETTER = /[\p{L}\p{N}_:.-]/u;

export function changeSetOf(replacements: readonly Replacement[], text: string): ChangeSet {
  // A slice keeps the whole of its text in memory, and a copy does not.
  const copies = replacements.map((replacement) => ({ ...replacement, insert: structuredClone(replacement.insert) }));
  return ChangeSet.of(copies, text.length, "\n");
}

export function differences(before: string, after: string): Replacement[] {
  return diff(before, after, { scanLimit: DIFF_SCAN_LIMIT }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }));
}

export function changesBetween(before: string, after: string): ChangeSet {
  return changeSetOf(differences(before, after), before);
}

/** As `changesBetween`, but a word counts as changed if any of it is. Half of 12:30 must not be undone into 13:00. */
export function wordsChangedBetween(before: string, after: string): ChangeDesc {
  const isInWord = (index: number): boolean => WORD_LETTER.test(before[index] ?? "");
  const found = differences(before, after);
  let covered = 0;
  const widened = found.map(({ from, to, insert }, index) => {
    const limit = found[index + 1]?.from ?? before.length;
    let [start, end] = [from, to];
    if ((from < to && isInWord(from)) || WORD_LETTER.test(insert[0] ?? ""))
      while (start > covered && isInWord(start - 1)) start--;
    if ((from < to && isInWord(to - 1)) || WORD_LETTER.test(insert.at(-1) ?? ""))
      while (end < limit && isInWord(end)) end++;
    covered = end;
    return { from: start, to: end, insert: before.slice(start, from) + insert + before.slice(to, end) };
  });
  return ChangeSet.of(widened, before.length, "\n").desc;
}

/** The changed text, and the changes that bring back the old one. */
export function withChanges(text: string, changes: ChangeSet): { text: string; inverse: ChangeSet } {
  const pieces: string[] = [];
  const back: Replacement[] = [];
  let copied = 0;
  changes.iterChanges((from, to, newFrom, newTo, inserted) => {
    pieces.push(text.slice(copied, from), inserted.toString());
    back.push({ from: newFrom, to: newTo, insert: text.slice(from, to) });
    copied = to;
  });
  const changed = [...pieces, text.slice(copied)].join("");
  return { text: changed, inverse: changeSetOf(back, changed) };
}

function rangesOf(changes: ChangeDesc): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  changes.iterChangedRanges((from, to) => ranges.push([from, to]));
  return ranges;
}

/** Whether two sets of changes to one text meet, so that making `own` would alter what `other` wrote. */
export function clash(own: ChangeDesc, other: ChangeDesc): boolean {
  const others = rangesOf(other);
  let next = 0;
  return rangesOf(own).some(([from, to]) => {
    // An insertion also clashes with a change that it only touches.
    const reach = from === to ? 1 : 0;
    while ((others[next]?.[1] ?? Infinity) + reach <= from) next++;
    return (others[next]?.[0] ?? Infinity) - reach < to;
  });
}

/** How many letters the changes remove and insert. */
export function sizeOfChanges(changes: ChangeDesc): number {
  let size = 0;
  changes.iterChangedRanges((from, to, newFrom, newTo) => {
    size += to - from + newTo - newFrom;
  });
  return size;
}

/** Where the first change ends, in the changed text. */
export function endOfFirstChange(changes: ChangeDesc): number {
  return changes.mapPos(rangesOf(changes)[0]?.[1] ?? 0, 1);
}
