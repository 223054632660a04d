// Keeps a tab's log checked against its town. Each check has a worker of its own, so that a long log holds up no edit.
import type { Issue, LogResult, MinuteRange, Scenario, SightingSpan } from "../../../wasm/api/index.js";
import { Engine } from "../engine/client.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import { findLog } from "../storage/logs.js";
import type { PlayedRun } from "./analysis.js";
import { AsyncValue } from "./async-value.js";
import { sameArgs, sameJson } from "./memo.js";
import type { Version } from "./version.js";
import type { GameLog, Work } from "./work.js";

export interface Mismatch extends MinuteRange {
  issue: Issue;
}

export interface CheckedLog extends Omit<LogResult, "npcs"> {
  name: string;
  version: Version;
  /** These two go by the NPC's id, and are in order of time. */
  sightings: ReadonlyMap<string, readonly SightingSpan[]>;
  mismatchesOf: ReadonlyMap<string, readonly Mismatch[]>;
}

type Request = [version: Version, log: GameLog, scenario: ScenarioChoice];

const NOT_KEPT = "This browser did not keep the file. Open it again.";

function mismatchesByNpc(issues: readonly Issue[]): Map<string, Mismatch[]> {
  const byNpc = new Map<string, Mismatch[]>();
  for (const issue of issues) {
    const { code, npcId, minute: start, endMinute: end } = issue;
    if (code !== "log-mismatch" || npcId === null || start === null || end === null) continue;
    const own = byNpc.get(npcId) ?? [];
    own.push({ start, end, issue });
    byNpc.set(npcId, own);
  }
  for (const own of byNpc.values()) own.sort((a, b) => a.start - b.start);
  return byNpc;
}

/** One is made for each file, so nothing of an earlier log is ever shown as this one's. */
export class LogCheck {
  readonly #engine = new Engine();
  readonly #check = new AsyncValue((...request: Request) => this.#run(...request));
  /** The run on screen is behind the newest answer until that answer's scenario has been played. */
  readonly #byScenario = new WeakMap<Scenario, CheckedLog>();
  #request: Request | undefined;

  /** `onFindings` is called before the page is drawn with a new answer. */
  constructor(
    readonly fileId: string,
    private readonly onFindings: (issues: readonly Issue[]) => void,
  ) {}

  /** The last one, which may be for an earlier text or tolerance. */
  get answer(): CheckedLog | undefined {
    return this.#check.value;
  }

  get isRunning(): boolean {
    return this.#check.isPending;
  }

  get failure(): Error | undefined {
    return this.isRunning ? undefined : this.#check.failure;
  }

  /** The answer whose minutes are those of this run, if there is one. */
  answerFor(played: PlayedRun | undefined): CheckedLog | undefined {
    const scenario = played?.scenario;
    return scenario && typeof scenario === "object" ? this.#byScenario.get(scenario) : undefined;
  }

  /** Drops the check that a change has overtaken, and starts the next. */
  request(version: Version, log: GameLog, whatIfs: Work["whatIfs"]): void {
    const scenario = whatIfs.find(({ id }) => id === log.whatIfId)?.scenario ?? log.scenarioId ?? null;
    const request: Request = [version, log, scenario];
    if (sameArgs(request, this.#request)) return;
    this.#request = request;
    this.cancel();
    this.#check.request(...request);
  }

  cancel(): void {
    this.#engine.cancel();
  }

  retry(): void {
    this.#check.retry();
  }

  async #run(...[version, { name, tolerance }, given]: Request): Promise<CheckedLog> {
    const file = await findLog(this.fileId);
    if (!file) throw new Error(NOT_KEPT);
    const { npcs, ...result } = await this.#engine
      .call("checkLog", version.contract, name, file, given, tolerance)
      // With nothing left to cancel, this only frees the worker.
      .finally(() => this.cancel());
    // The same scenario keeps its identity, and so is not played again.
    const last = this.answer?.scenario;
    const scenario = last && sameJson(last, result.scenario) ? last : result.scenario;
    const sightings = new Map(npcs.map((npc) => [npc.npcId, npc.sightings]));
    const answer = { ...result, scenario, name, version, sightings, mismatchesOf: mismatchesByNpc(result.issues) };
    if (scenario) this.#byScenario.set(scenario, answer);
    this.onFindings(answer.issues);
    return answer;
  }
}
