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
  /** By id. Undefined removes one. */
  whatIfs?: ReadonlyMap<string, WhatIf | undefined>;
  selected?: Move<Selected>;
  /** An NPC's id that changes. If that NPC is the chosen one, it stays so. */
  npcId?: Move<string>;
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

function withWhatIfs(whatIfs: readonly WhatIf[], changed: NonNullable<Step["whatIfs"]>): WhatIf[] {
  const others = whatIfs.filter(({ id }) => !changed.has(id));
  return others.concat([...changed.values()].flatMap((whatIf) => whatIf ?? [])).sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function whatIfIn({ whatIfs }: Work, id: string): WhatIf | undefined {
  return whatIfs.find((whatIf) => whatIf.id === id);
}

export function takeStep(work: Work, step: Step): { work: Work; inverse: Step } {
  const { label, root, whatIfs } = step;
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
    work: { ...work, content, whatIfs: whatIfs?.size ? withWhatIfs(work.whatIfs, whatIfs) : work.whatIfs },
    inverse: {
      label,
      texts,
      cursor: reversed(step.cursor),
      root: root && { ...root, isAdded: !root.isAdded },
      whatIfs: new Map([...(whatIfs?.keys() ?? [])].map((id) => [id, whatIfIn(work, id)])),
      selected: reversed(step.selected),
      npcId: reversed(step.npcId),
    },
  };
}

function spanned<Value>(first: Move<Value> | undefined, second: Move<Value> | undefined): Move<Value> | undefined {
  return first && second ? { from: first.from, to: second.to } : (first ?? second);
}

/** One step that does `first` and then `second`, under the label of `second`. */
export function joined(first: Step, second: Step): Step {
  const texts = new Map(first.texts);
  for (const [path, changes] of second.texts ?? []) texts.set(path, texts.get(path)?.compose(changes) ?? changes);
  return {
    ...second,
    texts,
    cursor: spanned(first.cursor, second.cursor),
    whatIfs: new Map([...(first.whatIfs ?? []), ...(second.whatIfs ?? [])]),
    selected: spanned(first.selected, second.selected),
    npcId: spanned(first.npcId, second.npcId),
  };
}
