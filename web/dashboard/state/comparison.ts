import type { DiffResult, Scenario, SourcePosition } from "../../../wasm/api/index.js";
import { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import type { PlayedRun } from "./analysis.js";
import { AsyncValue } from "./async-value.js";
import type { Contract } from "./contract.js";
import type { Finding } from "./findings.js";
import type { Side } from "./panels.js";
import { type Occasion, Search } from "./search.js";
import { type Content, hasSameText } from "./sources.js";
import { type Texts, type Version, versionOf } from "./version.js";

/** Where the earlier version comes from. It is read afresh each time, since another tab can be edited or renamed. */
export interface Baseline {
  readonly name: string;
  readonly content: Content;
  /** Goes to a position of the earlier version. Only an open tab has an editor to show it in. */
  readonly showSource?: ((version: Texts, at: SourcePosition) => void) | undefined;
}

export interface ChosenLane {
  npcId: string;
  side: Side;
}

/** A comparison of a tab with an earlier version: the diff, and the earlier version's run for the "before" lanes. */
export class Comparison {
  readonly search: Search<DiffResult & { earlier: Version }>;
  chosenLane: ChosenLane | null = null;
  #before: Content;

  readonly #described = new AsyncValue(async (content: Content) => {
    const { contract } = await versionOf(engine, content);
    return { contract, description: await engine.call("describe", contract) };
  });
  readonly #played = new AsyncValue(
    async (contract: Contract, description: Replay["description"], scenarioJson: string): Promise<PlayedRun> => {
      const scenario: Scenario | null = JSON.parse(scenarioJson);
      return { contract, scenario, replay: new Replay(description, await engine.call("simulate", contract, scenario)) };
    },
  );

  constructor(
    readonly baseline: Baseline,
    onFindings: (found: readonly Finding[]) => void,
  ) {
    this.search = new Search((diff) =>
      onFindings([...diff.changes, ...diff.issues, ...diff.issuesGained, ...diff.issuesCured]),
    );
    this.#before = baseline.content;
  }

  /** The baseline's text as it is now. It keeps its identity while the text is the same, so nothing is played again. */
  get before(): Content {
    const { content } = this.baseline;
    if (content.kind !== this.#before.kind || !hasSameText(content, this.#before)) this.#before = content;
    return this.#before;
  }

  get hasBaselineChanged(): boolean {
    const { answer } = this.search;
    return answer !== undefined && !hasSameText(answer.earlier.content, this.before);
  }

  /** True while the "before" lanes are still those of another text or scenario. */
  get isReplaying(): boolean {
    return this.#described.isPending || this.#played.isPending;
  }

  /** Why there are no "before" lanes. */
  get failure(): Error | undefined {
    return this.#described.failure ?? this.#played.failure;
  }

  retry(): void {
    for (const step of [this.#described, this.#played]) if (step.failure) step.retry();
  }

  /** With no `budget`, the search has the default one. */
  run(after: Content, occasion: Occasion, budget?: number): void {
    const { before } = this;
    this.retry();
    void this.search.start(after, occasion, async (searcher, contract) => {
      const earlier = await versionOf(searcher, before);
      return { ...(await searcher.call("diff", earlier.contract, contract, budget)), earlier };
    });
  }

  /** The earlier version, playing the scenario that `after` plays. */
  earlierRunFor(after: Replay): PlayedRun | undefined {
    const described = this.#described.request(this.before);
    if (!described || this.#described.failure) return;
    const played = this.#played.request(described.contract, described.description, JSON.stringify(after.run.scenario));
    return this.#played.failure ? undefined : played;
  }
}
