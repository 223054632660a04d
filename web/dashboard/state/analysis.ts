import type { Description, ImportResult, Issue, OccupancySpan, SimulationResult } from "../../../wasm/api/index.js";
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

/** Who is at each place that anyone visits, by location id. */
export type Occupancy = ReadonlyMap<string, readonly OccupancySpan[]>;

export interface Shown {
  contract: string;
  scenario: ScenarioChoice;
  replay: Replay;
  /** Of this same run. It costs a second simulation, so it is filled in only for the Places view. */
  occupancy?: Occupancy;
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
  /** The newest run that could be played. It is ahead of `shown` while its occupancy is awaited. */
  #latest: Shown | undefined;
  #needsOccupancy = false;

  readonly #reading = new Derived(read, TYPING_REST_MS);
  readonly #playing = new Derived(async (reading: Reading, scenario: ScenarioChoice) => {
    const { contract, description } = reading;
    const run = description.calendar && (await engine.call("simulate", contract, scenario));
    if (run?.minutes) this.#latest = { contract, scenario, replay: new Replay(description, run) };
    return { reading, run };
  });
  readonly #counting = new Derived(async (played: Shown) => {
    const { places } = await engine.call("occupancy", played.contract, played.scenario);
    played.occupancy = new Map(places.map(({ locationId, spans }) => [locationId, spans]));
  });
  readonly #issuesOf = memo(issuesOf);

  want(content: Content, scenario: ScenarioChoice, needsOccupancy: boolean): void {
    this.#needsOccupancy = needsOccupancy;
    const reading = this.#reading.want(content);
    if (reading) this.#playing.want(reading, scenario);
    if (this.#latest && this.#lacksOccupancy) this.#counting.want(this.#latest);
    // The previous run stays on screen until the new one has its occupancy, so that the two change together.
    if (!this.#isCounting) this.shown = this.#latest;
  }

  get #lacksOccupancy(): boolean {
    return this.#needsOccupancy && this.#latest?.occupancy === undefined;
  }

  get #isCounting(): boolean {
    return this.#lacksOccupancy && this.#counting.isPending;
  }

  /** The occupancy of the run on screen, if it is needed and has arrived. */
  get occupancy(): Occupancy | undefined {
    return this.#needsOccupancy ? this.shown?.occupancy : undefined;
  }

  get occupancyFailure(): Error | undefined {
    return this.#lacksOccupancy && !this.#isCounting ? this.#counting.failure : undefined;
  }

  get reading(): Reading | undefined {
    return this.#reading.value;
  }

  get issues(): Issue[] {
    const played = this.#playing.value;
    return this.#issuesOf(this.reading, played?.reading === this.reading ? played?.run : null);
  }

  get isBusy(): boolean {
    return this.#reading.isPending || this.#playing.isPending || this.#isCounting;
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
    if (this.occupancyFailure) this.#counting.retry();
  }
}
