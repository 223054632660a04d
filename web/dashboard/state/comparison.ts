import type { DiffResult } from "../../../wasm/api/index.js";
import { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import { Derived } from "./derived.js";
import { Search } from "./search.js";
import { type Content, subjectOf } from "./sources.js";

/** A tab set against an earlier version of itself. */
export class Comparison {
  readonly search = new Search<DiffResult>();

  readonly #description = new Derived(() => engine.call("describe", subjectOf(this.before)));
  readonly #replay = new Derived(async (after: Replay, description: Replay["description"]) => {
    const run = await engine.call("simulate", subjectOf(this.before), after.run.scenario);
    return new Replay(description, run);
  });

  constructor(
    readonly name: string,
    readonly before: Content,
  ) {}

  run(after: Content): void {
    void this.search.start(after, (searcher) => searcher.call("diff", subjectOf(this.before), subjectOf(after)));
  }

  /** The earlier version, playing the scenario that `after` plays. */
  replayLike(after: Replay): Replay | undefined {
    const description = this.#description.want();
    return description && this.#replay.want(after, description);
  }
}
