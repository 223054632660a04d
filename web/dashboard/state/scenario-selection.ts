// Which scenario a tab plays. A tab keeps all its what-ifs, and the selection only points at one, so playing another
// scenario loses nothing. That is why a change to a what-if is a step of the undo history, and a choice is not.
import type { Scenario } from "../../../wasm/api/index.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import { newId } from "./ids.js";
import { sameJson } from "./memo.js";
import { unusedName } from "./names.js";
import type { Draft } from "./scenario-edits.js";
import type { Step } from "./step.js";
import type { WhatIf } from "./work.js";

export interface Selected {
  /** What plays when no what-if does. An object is a finding's scenario, or a date of the year, which can be found again. */
  scenario: ScenarioChoice;
  whatIfId: string | null;
  /** What to call such an object, if it is no finding's. */
  title?: string;
  /** Plays what the tab's log was last held against, in place of `scenario`. */
  playsLog?: boolean;
}

export interface SelectionOwner {
  whatIfs(): readonly WhatIf[];
  logScenario(): Scenario | null;
  take(step: Step, series?: unknown): void;
  /** Called once another scenario has been chosen. */
  changed(): void;
}

const SUBJECTS: [keyof Scenario, string][] = [
  ["startDay", "the first day"],
  ["days", "the length"],
  ["seed", "the seed"],
  ["flags", "the flags"],
  ["variables", "the variables"],
  ["events", "the interruptions"],
  ["changes", "the story"],
  ["weather", "the weather"],
];

function changeLabel({ name, scenario: before }: WhatIf, after: Scenario): string {
  const subject = SUBJECTS.find(([key]) => !sameJson(before[key] ?? [], after[key] ?? []))?.[1];
  return subject ? `Change ${subject} of “${name}”` : `Change “${name}”`;
}

export class ScenarioSelection {
  selected: Selected = { scenario: null, whatIfId: null };

  constructor(private readonly owner: SelectionOwner) {}

  get whatIf(): WhatIf | undefined {
    return this.owner.whatIfs().find(({ id }) => id === this.selected.whatIfId);
  }

  get scenario(): ScenarioChoice {
    if (this.selected.playsLog) return this.owner.logScenario();
    return this.whatIf?.scenario ?? this.selected.scenario;
  }

  play(scenario: ScenarioChoice, title?: string): void {
    this.#choose({ scenario, whatIfId: null, title });
  }

  playWhatIf(whatIfId: string): void {
    this.#choose({ scenario: null, whatIfId });
  }

  playLog(): void {
    this.#choose({ scenario: null, whatIfId: null, playsLog: true });
  }

  /** Keeps a scenario as a new what-if, and plays it. */
  add(name: string, scenario: Scenario, draft?: Draft): void {
    this.owner.take(this.#adding(name, scenario, draft));
  }

  /** As `add`, but plays the what-if that is already the same, if there is one. */
  adopt(name: string, scenario: Scenario, draft?: Draft): void {
    const same = this.#sameAs(scenario, draft);
    if (same) this.playWhatIf(same.id);
    else this.add(name, scenario, draft);
  }

  /** As `adopt`, but what is playing goes on playing. */
  keep(name: string, scenario: Scenario): void {
    if (!this.#sameAs(scenario)) this.owner.take({ ...this.#adding(name, scenario), selected: undefined });
  }

  /** Changes of one `series` that follow one another are undone together. */
  update(whatIf: WhatIf, scenario: Scenario, draft?: Draft, series?: unknown): void {
    if (sameJson([whatIf.scenario, whatIf.draft], [scenario, draft])) return;
    this.owner.take(this.#putting(changeLabel(whatIf, scenario), { ...whatIf, scenario, draft }), series);
  }

  /** Removes a what-if, and plays a plain day. */
  discard(whatIf: WhatIf): void {
    this.owner.take({ label: `Discard “${whatIf.name}”`, ...this.replacing(whatIf, null) });
  }

  /** The part of a step that removes a what-if, if there is one, and plays another scenario. */
  replacing(whatIf: WhatIf | undefined, scenario: ScenarioChoice): Pick<Step, "whatIfs" | "selected"> {
    return {
      whatIfs: whatIf && new Map([[whatIf.id, undefined]]),
      selected: { from: this.selected, to: { scenario, whatIfId: null } },
    };
  }

  #sameAs(scenario: Scenario, draft?: Draft): WhatIf | undefined {
    return this.owner.whatIfs().find((own) => sameJson([own.scenario, own.draft], [scenario, draft]));
  }

  #adding(wantedName: string, scenario: Scenario, draft?: Draft): Step {
    const names = this.owner.whatIfs().map((other) => other.name);
    const name = unusedName(wantedName, names);
    return this.#putting(`Make “${name}”`, { id: newId(), name, scenario, draft });
  }

  #putting(label: string, value: WhatIf): Step {
    const selected = { from: this.selected, to: { scenario: null, whatIfId: value.id } };
    return { label, whatIfs: new Map([[value.id, value]]), selected };
  }

  #choose(selected: Selected): void {
    if (sameJson(selected, this.selected)) return;
    this.selected = selected;
    this.owner.changed();
  }
}
