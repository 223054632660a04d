// The one undo history of a tab in this window: typing, edits of the town and what-ifs, in the order in which they
// were done.
import { carriedPast, outsideChanges } from "./outside-changes.js";
import { joined, type Step } from "./step.js";
import { sizeOfChanges } from "./text-changes.js";
import type { Work } from "./work.js";

export type Direction = "undo" | "redo";

/** Past either, the oldest steps are forgotten. The latest is kept whatever its size. */
export const HISTORY_LIMITS = { steps: 1000, letters: 16_000_000 };

/** It keeps its identity while its step is joined, carried, undone and redone. */
export interface Entry {
  step: Step;
  /** In letters. It is the same for a step and its inverse, or near enough. */
  size: number;
}

function sizeOf({ texts = new Map(), whatIfs = new Map() }: Step): number {
  const ofWhatIfs = JSON.stringify([...whatIfs.values()]).length;
  return [...texts.values()].reduce((size, changes) => size + sizeOfChanges(changes), ofWhatIfs);
}

export class History {
  readonly #stacks: Record<Direction, Entry[]> = { undo: [], redo: [] };
  /** Names the series, such as a burst of typing, that may still add to the latest step. */
  #openSeries: unknown;

  /** What would be undone or redone next. */
  next(direction: Direction): Entry | undefined {
    return this.#stacks[direction].at(-1);
  }

  /** Takes the step that undoes what was just done. Those of one `series` that follow one another become one. */
  add(step: Step, series?: unknown): void {
    const { undo, redo } = this.#stacks;
    if (series !== undefined && series === this.#openSeries) this.extend(step);
    else undo.push({ step, size: sizeOf(step) });
    this.#openSeries = series;
    redo.length = 0;
    let letters = undo.reduce((sum, { size }) => sum + size, 0);
    while (undo.length > HISTORY_LIMITS.steps || (undo.length > 1 && letters > HISTORY_LIMITS.letters))
      letters -= undo.shift()?.size ?? 0;
  }

  /** As `add`, but what was just done becomes part of the latest step. */
  extend(step: Step): void {
    const latest = this.next("undo");
    if (!latest) return;
    latest.step = joined(step, latest.step);
    latest.size = sizeOf(latest.step);
  }

  /** Has `take` do the next step and return its inverse. Returns the step, if there was one. */
  move(direction: Direction, take: (step: Step) => Step): Step | undefined {
    const entry = this.#stacks[direction].pop();
    if (!entry) return;
    const { step } = entry;
    entry.step = take(step);
    this.#stacks[direction === "undo" ? "redo" : "undo"].push(entry);
    this.#openSeries = undefined;
    return step;
  }

  /** Fits the steps to work that was changed by anything but a step, and drops those that no longer can be taken. */
  follow(before: Work, after: Work): void {
    if (before.content === after.content && before.whatIfs === after.whatIfs) return;
    this.#openSeries = undefined;
    for (const direction of ["undo", "redo"] as const) {
      const entries = this.#stacks[direction].toReversed();
      if (entries.length === 0) continue;
      const steps = entries.map(({ step }) => step);
      const outside = outsideChanges(before, after, steps);
      const kept: Entry[] = [];
      for (const entry of entries) {
        const step = carriedPast(entry.step, outside);
        if (step) kept.push(Object.assign(entry, { step }));
      }
      this.#stacks[direction] = kept.reverse();
    }
  }
}
