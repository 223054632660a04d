import type { DiffResult } from "../../../wasm/api/index.js";
import { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import { AsyncValue } from "./async-value.js";
import { Search } from "./search.js";
import { type Content, contractSourceOf } from "./sources.js";

/** A comparison of a tab with an earlier version: the diff, and the earlier version's run for the "before" lanes. */
export class Comparison {
  readonly search = new Search<DiffResult>();

  readonly #description = new AsyncValue(() => engine.call("describe", contractSourceOf(this.before)));
  readonly #replay = new AsyncValue(async (after: Replay, description: Replay["description"]) => {
    const run = await engine.call("simulate", contractSourceOf(this.before), after.run.scenario);
    return new Replay(description, run);
  });

  constructor(
    readonly name: string,
    readonly before: Content,
  ) {}

  run(after: Content): void {
    void this.search.start(after, (searcher) =>
      searcher.call("diff", contractSourceOf(this.before), contractSourceOf(after)),
    );
  }

  /** The earlier version, playing the scenario that `after` plays. */
  earlierReplayFor(after: Replay): Replay | undefined {
    const description = this.#description.request();
    return description && this.#replay.request(after, description);
  }
}
