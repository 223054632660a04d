import { errorText } from "../../views/labels.js";
import { Cancelled, Engine } from "../engine/client.js";
import { setState } from "./redraw.js";
import type { Content } from "./sources.js";

/** A verify or diff that runs in its own worker, so that it can report progress and be cancelled. */
export class Search<Answer> {
  status: "idle" | "running" | "done" | "cancelled" | "failed" = "idle";
  /** From 0 to 1; undefined until the first report. */
  progress: number | undefined;
  answer: Answer | undefined;
  failure = "";
  /** What was searched, to tell when the answer is out of date. */
  content: Content | undefined;
  #engine: Engine | undefined;

  async start(content: Content, work: (engine: Engine) => Promise<Answer>): Promise<void> {
    this.cancel();
    const update = (changes: Partial<Search<Answer>>): void => {
      if (this.#engine === engine) setState<Search<Answer>>(this, changes);
    };
    const engine = new Engine((progress) => update({ progress }));
    this.#engine = engine;
    update({ status: "running", progress: undefined, answer: undefined, content });
    try {
      update({ answer: await work(engine), status: "done" });
    } catch (error) {
      update({ status: error instanceof Cancelled ? "cancelled" : "failed", failure: errorText(error) });
    }
    // With nothing left to cancel, this only frees the worker.
    engine.cancel();
  }

  cancel(): void {
    this.#engine?.cancel();
  }
}
