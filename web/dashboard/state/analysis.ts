// Keeps the engine's results for a tab up to date: parse the text, simulate the scenario, and count occupancy if it is
// on screen. Each step reruns only when its input changes, and the last good run stays while the text is broken.
import type { Issue, OccupancySpan, SimulationResult } from "../../../wasm/api/index.js";
import { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import { AsyncValue } from "./async-value.js";
import type { Contract } from "./contract.js";
import { memo } from "./memo.js";
import { type ParsedContent, parseContent } from "./parse.js";
import { type Refusal, refusalOf } from "./refusal.js";
import type { Content } from "./sources.js";

/** Who is at each place that anyone visits, by location id. */
export type Occupancy = ReadonlyMap<string, readonly OccupancySpan[]>;

export interface PlayedRun {
  contract: Contract;
  scenario: ScenarioChoice;
  /** Why this plain day stands in for the scenario that was asked for. */
  refusal?: Refusal;
  replay: Replay;
  /** Costs a second simulation, so it is filled in only for the Places view. */
  occupancy?: Occupancy;
}

const TYPING_DEBOUNCE_MS = 200;

/** The contract's issues, then the run's. A run repeats the contract's issues, so duplicates are dropped. */
function issuesOf(parsed: ParsedContent | undefined, run: SimulationResult | null | undefined): Issue[] {
  if (!parsed) return [];
  const { imported, description, encodingIssues } = parsed;
  const importFailed = imported?.contract === null;
  const ofReading = imported?.issues ?? encodingIssues;
  const known = [...ofReading, ...(importFailed ? [] : description.issues)];
  const keyOf = (issue: Issue): string =>
    `${issue.code} ${issue.file} ${issue.sheet} ${issue.line}:${issue.column} ${issue.message}`;
  const keys = new Set(known.map(keyOf));
  return [...known, ...(run?.issues ?? []).filter((issue) => !keys.has(keyOf(issue)))];
}

async function play(parsed: ParsedContent, wanted: ScenarioChoice) {
  const { contract, description } = parsed;
  const attempt = description.calendar && (await engine.call("simulate", contract, wanted));
  const refusal = attempt ? refusalOf(wanted, attempt, description) : undefined;
  const run = refusal ? await engine.call("simulate", contract, null) : attempt;
  const scenario = refusal ? null : wanted;
  const played = run?.minutes ? { contract, scenario, refusal, replay: new Replay(description, run) } : undefined;
  return { parsed, run, played };
}

export class Analysis {
  shown: PlayedRun | undefined;
  /** The newest run that could be played. It is ahead of `shown` while its occupancy is awaited. */
  #latest: PlayedRun | undefined;
  #needsOccupancy = false;
  #included: ReadonlySet<string> | undefined;
  readonly #hurried = new WeakSet<Content>();

  readonly #parsed = new AsyncValue(parseContent, TYPING_DEBOUNCE_MS);
  readonly #simulation = new AsyncValue(async (parsed: ParsedContent, wanted: ScenarioChoice) => {
    const outcome = await play(parsed, wanted);
    this.#latest = outcome.played ?? this.#latest;
    return outcome;
  });
  readonly #counting = new AsyncValue(async (played: PlayedRun) => {
    const { places } = await engine.call("occupancy", played.contract, played.scenario);
    played.occupancy = new Map(places.map(({ locationId, spans }) => [locationId, spans]));
  });
  readonly #issuesOf = memo(issuesOf);

  /** For files that were changed by other means than typing: they are read at once, with no wait for a pause. */
  hurry(content: Content): void {
    this.#hurried.add(content);
  }

  /**
   * Works out files that are about to be requested, with no redraw between the steps. Call the result just before they
   * are, and one redraw shows it all.
   */
  async prepare(content: Content, scenario: ScenarioChoice): Promise<() => void> {
    const parsed = await parseContent(content);
    const outcome = await play(parsed, scenario);
    this.hurry(content);
    return () => {
      if (this.#parsed.adopt(parsed, content) && this.#simulation.adopt(outcome, parsed, scenario))
        this.#latest = outcome.played ?? this.#latest;
    };
  }

  request(content: Content, scenario: ScenarioChoice, needsOccupancy: boolean): void {
    this.#needsOccupancy = needsOccupancy;
    const parsed = this.#parsed.request(content);
    if (this.#hurried.has(content)) this.#parsed.hurry();
    if (parsed && (parsed.description.calendar || parsed.included.size > 1)) this.#included = parsed.included;
    if (parsed) this.#simulation.request(parsed, scenario);
    if (this.#latest && this.#lacksOccupancy) this.#counting.request(this.#latest);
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

  get refusal(): Refusal | undefined {
    return this.shown?.refusal;
  }

  /** Hurried files show together with their run, or the run's issues would blink at each step of a drag. */
  get parsed(): ParsedContent | undefined {
    const latest = this.#parsed.value;
    const awaitsRun = latest && this.#hurried.has(latest.content) && this.#simulation.isPending;
    return (awaitsRun && this.#simulation.value?.parsed) || latest;
  }

  /** The paths of the town's own files, when its root could last be read. */
  get included(): ReadonlySet<string> | undefined {
    return this.#included;
  }

  get issues(): Issue[] {
    const played = this.#simulation.value;
    return this.#issuesOf(this.parsed, played?.parsed === this.parsed ? played?.run : null);
  }

  get isBusy(): boolean {
    return this.#parsed.isPending || this.#simulation.isPending || this.#isCounting;
  }

  get failure(): Error | undefined {
    return this.#parsed.failure ?? this.#simulation.failure;
  }

  /** True when the text or the scenario could not be played, so that `shown` is an earlier run. */
  get isStale(): boolean {
    if (this.failure) return true;
    const played = this.#simulation.value;
    return played !== undefined && !played.run?.minutes;
  }

  retry(): void {
    for (const step of [this.#parsed, this.#simulation]) if (step.failure) step.retry();
    if (this.occupancyFailure) this.#counting.retry();
  }
}
