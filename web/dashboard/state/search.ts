import type { SearchResult } from "../../../wasm/api/index.js";
import { errorText } from "../../views/labels.js";
import { Cancelled, Engine } from "../engine/client.js";
import type { Contract } from "./contract.js";
import { setState } from "./redraw.js";
import { type Content, hasSameText } from "./sources.js";
import { type Version, versionOf } from "./version.js";

/** Who wanted a search: the user, the user again with a larger budget, or the page after an edit. */
export type Occasion = "asked" | "further" | "automatic";

/** With the version that was searched, to tell when it is out of date and to follow its lines. */
export type Found<Answer> = Answer & { version: Version; occasion: Occasion };

/** A verify or diff that runs in its own worker, so that it can report progress and be cancelled. */
export class Search<Answer extends SearchResult> {
  status: "idle" | "running" | "done" | "cancelled" | "failed" = "idle";
  occasion: Occasion = "asked";
  /** From 0 to 1; undefined until the first report. */
  progress: number | undefined;
  /** Unless the user starts afresh, the last answer stays until there is a new one. */
  answer: Found<Answer> | undefined;
  failure = "";
  #engine: Engine | undefined;

  /** `onAnswer` is called before the page is drawn with a new answer. */
  constructor(private readonly onAnswer: (answer: Answer, previous: Answer | undefined) => void) {}

  async start(
    content: Content,
    occasion: Occasion,
    work: (engine: Engine, contract: Contract) => Promise<Answer>,
  ): Promise<void> {
    this.cancel();
    const update = (changes: Partial<Search<Answer>>): void => {
      if (this.#engine === engine) setState<Search<Answer>>(this, changes);
    };
    const engine = new Engine((progress) => update({ progress }));
    this.#engine = engine;
    const previous = occasion === "asked" ? undefined : this.answer;
    update({ status: "running", occasion, progress: undefined, answer: previous });
    try {
      const version = await versionOf(engine, content);
      const answer = { ...(await work(engine, version.contract)), version, occasion };
      update({ answer, status: "done" });
      if (this.answer === answer) this.onAnswer(answer, previous);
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

  /** Stops the search, if one is running, and goes back to how things were before it. */
  abandon(): void {
    this.cancel();
    this.#engine = undefined;
    this.status = this.answer ? "done" : "idle";
  }
}
