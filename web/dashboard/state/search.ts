import { errorText } from "../../views/labels.js";
import { Cancelled, Engine } from "../engine/client.js";
import type { Contract } from "./contract.js";
import { setState } from "./redraw.js";
import { type Content, hasSameText } from "./sources.js";
import { type Version, versionOf } from "./version.js";

/** A verify or diff that runs in its own worker, so that it can report progress and be cancelled. */
export class Search<Answer> {
  status: "idle" | "running" | "done" | "cancelled" | "failed" = "idle";
  /** From 0 to 1; undefined until the first report. */
  progress: number | undefined;
  /** With the version that was searched, to tell when it is out of date and to follow its lines. */
  answer: (Answer & { version: Version }) | undefined;
  failure = "";
  #engine: Engine | undefined;

  async start(content: Content, work: (engine: Engine, contract: Contract) => Promise<Answer>): Promise<void> {
    this.cancel();
    const update = (changes: Partial<Search<Answer>>): void => {
      if (this.#engine === engine) setState<Search<Answer>>(this, changes);
    };
    const engine = new Engine((progress) => update({ progress }));
    this.#engine = engine;
    update({ status: "running", progress: undefined, answer: undefined });
    try {
      const version = await versionOf(engine, content);
      update({ answer: { ...(await work(engine, version.contract)), version }, status: "done" });
    } catch (error) {
      update({ status: error instanceof Cancelled ? "cancelled" : "failed", failure: errorText(error) });
    }
    // With nothing left to cancel, this only frees the worker.
    engine.cancel();
  }

  /** Goes by the text, so that undoing an edit makes the answer current again. */
  isOutOfDate(content: Content): boolean {
    return this.answer !== undefined && !hasSameText(this.answer.version.content, content);
  }

  cancel(): void {
    this.#engine?.cancel();
  }
}
