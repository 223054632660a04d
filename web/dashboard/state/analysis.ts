import type { Description, ImportResult, Issue, SimulationResult } from "../../../wasm/api/index.js";
import { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import { Derived, memo } from "./derived.js";
import { type Content, subjectOf } from "./sources.js";

export interface Reading {
  content: Content;
  /** The tab's text, or the contract that was imported from its mod. */
  contract: string;
  imported: ImportResult | null;
  description: Description;
}

export interface Shown {
  contract: string;
  replay: Replay;
}

const TYPING_REST_MS = 200;

async function read(content: Content): Promise<Reading> {
  const subject = subjectOf(content);
  const imported = typeof subject === "string" ? null : await engine.call("importMod", subject);
  const contract = typeof subject === "string" ? subject : (imported?.contract ?? "");
  return { content, contract, imported, description: await engine.call("describe", contract) };
}

/** A run repeats the faults of reading, so only its own are added. */
function issuesOf(reading: Reading | undefined, run: SimulationResult | null | undefined): Issue[] {
  if (!reading) return [];
  const { imported, description } = reading;
  const known = [...(imported?.issues ?? []), ...(imported?.contract === null ? [] : description.issues)];
  const keyOf = (issue: Issue): string => `${issue.code} ${issue.line}:${issue.column} ${issue.message}`;
  const keys = new Set(known.map(keyOf));
  return [...known, ...(run?.issues ?? []).filter((issue) => !keys.has(keyOf(issue)))];
}

/** What the engine makes of a tab: its issues, and the last day that could be played. */
export class Analysis {
  shown: Shown | undefined;

  readonly #reading = new Derived(read, TYPING_REST_MS);
  readonly #playing = new Derived(async (reading: Reading, scenario: ScenarioChoice) => {
    const { contract, description } = reading;
    const run = description.calendar && (await engine.call("simulate", contract, scenario));
    if (run?.minutes) this.shown = { contract, replay: new Replay(description, run) };
    return { reading, run };
  });
  readonly #issuesOf = memo(issuesOf);

  want(content: Content, scenario: ScenarioChoice): void {
    const reading = this.#reading.want(content);
    if (reading) this.#playing.want(reading, scenario);
  }

  get reading(): Reading | undefined {
    return this.#reading.value;
  }

  get issues(): Issue[] {
    const played = this.#playing.value;
    return this.#issuesOf(this.reading, played?.reading === this.reading ? played?.run : null);
  }

  get isBusy(): boolean {
    return this.#reading.isPending || this.#playing.isPending;
  }

  get failure(): Error | undefined {
    return this.#reading.failure ?? this.#playing.failure;
  }

  /** True when the text or the scenario could not be played, so that `shown` is of an earlier one. */
  get isStale(): boolean {
    return this.failure !== undefined || (this.#playing.value !== undefined && !this.#playing.value.run?.minutes);
  }

  retry(): void {
    for (const step of [this.#reading, this.#playing]) if (step.failure) step.retry();
  }
}
