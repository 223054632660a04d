// One step of a tab's undo history. It holds only what it changes, so that taking it leaves alone what the disk and
// other windows have done. Taking a step gives the step that takes it back.
import type { ChangeSet, EditorSelection } from "@codemirror/state";
import type { Selected } from "./scenario-selection.js";
import { type Content, type Source, type TextFile, withText } from "./sources.js";
import { changesBetween, withChanges } from "./text-changes.js";
import type { WhatIf, Work } from "./work.js";

/** Something that is not work, but goes back and forth with it. */
export interface Move<Value> {
  from: Value;
  to: Value;
}

export interface Step {
  /** What the user did, as in "Move lunch". */
  label: string;
  /** By path. */
  texts?: ReadonlyMap<string, ChangeSet>;
  /** For typing, in offsets of its file's own text. */
  cursor?: Move<EditorSelection>;
  /** A root that the page wrote, to put before the other files or to take away. */
  root?: { source: Source; isAdded: boolean };
  /** Without `value`, the what-if with this id is removed. */
  whatIf?: { id: string; value?: WhatIf };
  selected?: Move<Selected>;
}

/** For a step that gives files these texts. Those that have them already are left out. */
export function textsFor({ sources }: Content, files: readonly TextFile[]): Map<string, ChangeSet> {
  const wanted = new Map(files.map(({ path, text }) => [path, text]));
  const texts = new Map<string, ChangeSet>();
  for (const { path, text } of sources) {
    const next = wanted.get(path) ?? text;
    if (next !== text) texts.set(path, changesBetween(text, next));
  }
  return texts;
}

function reversed<Value>(move: Move<Value> | undefined): Move<Value> | undefined {
  return move && { from: move.to, to: move.from };
}

function withRoot(content: Content, { source, isAdded }: NonNullable<Step["root"]>): Content {
  const others = content.sources.filter(({ path }) => path !== source.path);
  return { ...content, sources: isAdded ? [source, ...others] : others };
}

function withWhatIf(whatIfs: readonly WhatIf[], { id, value }: NonNullable<Step["whatIf"]>): WhatIf[] {
  const others = whatIfs.filter((other) => other.id !== id);
  return others.concat(value ?? []).sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function takeStep(work: Work, step: Step): { work: Work; inverse: Step } {
  const { label, root, whatIf } = step;
  let content = root ? withRoot(work.content, root) : work.content;
  const texts = new Map<string, ChangeSet>();
  for (const source of content.sources) {
    const changes = step.texts?.get(source.path);
    if (!changes) continue;
    const { text, inverse } = withChanges(source.text, changes);
    content = withText(content, source.path, text);
    texts.set(source.path, inverse);
  }
  return {
    work: { ...work, content, whatIfs: whatIf ? withWhatIf(work.whatIfs, whatIf) : work.whatIfs },
    inverse: {
      label,
      texts,
      cursor: reversed(step.cursor),
      root: root && { ...root, isAdded: !root.isAdded },
      whatIf: whatIf && { id: whatIf.id, value: work.whatIfs.find(({ id }) => id === whatIf.id) },
      selected: reversed(step.selected),
    },
  };
}

/** One step that does `first` and then `second`, which are about the same file or the same what-if. */
export function joined(first: Step, second: Step): Step {
  const texts = new Map(first.texts);
  for (const [path, changes] of second.texts ?? []) texts.set(path, texts.get(path)?.compose(changes) ?? changes);
  const span = <Value>(a?: Move<Value>, b?: Move<Value>): Move<Value> | undefined => a && b && { ...b, from: a.from };
  return {
    ...second,
    texts,
    cursor: span(first.cursor, second.cursor),
    selected: span(first.selected, second.selected),
  };
}
