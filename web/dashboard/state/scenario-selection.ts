// Which scenario a tab plays, and the undo history of that. A tab keeps all its what-ifs, and the selection only points
// at one, so playing another scenario loses nothing.
import type { Scenario } from "../../../wasm/api/index.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import { newId } from "./ids.js";
import { sameJson } from "./memo.js";
import { unusedName } from "./names.js";
import type { Draft } from "./scenario-edits.js";
import type { WhatIf } from "./work.js";

export interface Selected {
  /** What plays when no what-if does. An object is a finding's scenario, which can be found again. */
  scenario: ScenarioChoice;
  whatIfId: string | null;
}

/** Holds the only change that it makes to the what-ifs, so that undoing leaves those of other windows alone. */
interface Step {
  selected: Selected;
  /** Without `whatIf`, it removes the one with this id. */
  change?: { id: string; whatIf?: WhatIf };
}

export interface WhatIfList {
  get(): readonly WhatIf[];
  set(whatIfs: readonly WhatIf[]): void;
}

export class ScenarioSelection {
  selected: Selected = { scenario: null, whatIfId: null };
  readonly history: Record<"undo" | "redo", Step[]> = { undo: [], redo: [] };

  constructor(
    private readonly whatIfs: WhatIfList,
    private readonly changed: () => void,
  ) {}

  get whatIf(): WhatIf | undefined {
    return this.#find(this.selected.whatIfId);
  }

  get scenario(): ScenarioChoice {
    return this.whatIf?.scenario ?? this.selected.scenario;
  }

  play(scenario: ScenarioChoice): void {
    this.#do({ selected: { scenario, whatIfId: null } });
  }

  playWhatIf(whatIfId: string): void {
    this.#do({ selected: { scenario: null, whatIfId } });
  }

  /** Keeps a scenario as a new what-if, and plays it. */
  add(name: string, scenario: Scenario, draft?: Draft): void {
    const names = this.whatIfs.get().map((other) => other.name);
    this.#put({ id: newId(), name: unusedName(name, names), scenario, draft });
  }

  /** As `add`, but plays the what-if that is already the same, if there is one. */
  adopt(name: string, scenario: Scenario, draft?: Draft): void {
    const same = this.whatIfs.get().find((own) => sameJson([own.scenario, own.draft], [scenario, draft]));
    if (same) this.playWhatIf(same.id);
    else this.add(name, scenario, draft);
  }

  /** As `adopt`, but what is playing goes on playing. */
  keep(name: string, scenario: Scenario): void {
    const { selected } = this;
    this.adopt(name, scenario);
    this.selected = selected;
  }

  update(whatIf: WhatIf, scenario: Scenario, draft?: Draft): void {
    if (!sameJson([whatIf.scenario, whatIf.draft], [scenario, draft])) this.#put({ ...whatIf, scenario, draft });
  }

  /** Removes a what-if, and plays `instead`. */
  discard({ id }: WhatIf, instead: ScenarioChoice = null): void {
    this.#do({ selected: { scenario: instead, whatIfId: null }, change: { id } });
  }

  undoRedo(direction: "undo" | "redo"): void {
    const step = this.history[direction].pop();
    if (step) this.history[direction === "undo" ? "redo" : "undo"].push(this.#apply(step));
  }

  /** Drops the steps that would put back a what-if as it was before another window changed it. */
  dropOutdatedSteps(before: readonly WhatIf[]): void {
    const old = new Map(before.map((whatIf) => [whatIf.id, whatIf]));
    const isSafe = ({ change }: Step): boolean => !change || sameJson(old.get(change.id), this.#find(change.id));
    this.history.undo = this.history.undo.filter(isSafe);
    this.history.redo = this.history.redo.filter(isSafe);
  }

  #find(id: string | null): WhatIf | undefined {
    return this.whatIfs.get().find((whatIf) => whatIf.id === id);
  }

  #put(whatIf: WhatIf): void {
    this.#do({ selected: { scenario: null, whatIfId: whatIf.id }, change: { id: whatIf.id, whatIf } });
  }

  #do(step: Step): void {
    if (!step.change && sameJson(step.selected, this.selected)) return;
    this.history.undo.push(this.#apply(step));
    this.history.redo.length = 0;
  }

  /** Returns the step that takes it back. */
  #apply({ selected, change }: Step): Step {
    const inverse = { selected: this.selected, change: change && { id: change.id, whatIf: this.#find(change.id) } };
    if (change) {
      const others = this.whatIfs.get().filter(({ id }) => id !== change.id);
      this.whatIfs.set(others.concat(change.whatIf ?? []).sort((a, b) => (a.id < b.id ? -1 : 1)));
    }
    this.selected = selected;
    this.changed();
    return inverse;
  }
}
