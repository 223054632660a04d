// A tab's verify. The user can always ask for one, and a small town gets one by itself once typing pauses.
import type { Description, Issue, VerifyResult } from "../../../wasm/api/index.js";
import type { Analysis } from "./analysis.js";
import { findingKey } from "./findings.js";
import { memo, sameJson } from "./memo.js";
import { type Occasion, Search } from "./search.js";
import type { Content } from "./sources.js";

/** A town of this size is searched in about a second, even if it is heavy with story. */
const SMALL = { npcs: 50, blocks: 2000, places: 500 };
/** Counted from when the edited text has been read. */
const PAUSE_MS = 400;

function isSmall({ npcs, places }: Description): boolean {
  if (npcs.length > SMALL.npcs || places.length > SMALL.places) return false;
  return npcs.reduce((count, { blocks }) => count + blocks.length, 0) <= SMALL.blocks;
}

function outcomeOf({ issues, exhaustive }: VerifyResult): unknown {
  return [exhaustive, issues.map(findingKey)];
}

export class Verification {
  readonly search: Search<VerifyResult>;
  /** False when the answer came by itself and has the findings of the one before. */
  isNews = false;
  /** As the town was when it could last be read. */
  #isSmall = false;
  #content: Content | undefined;
  /** One try for each text, so that a search that was cancelled or failed does not start again by itself. */
  #hasTried = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #measure = memo(isSmall);

  constructor(onFindings: (issues: readonly Issue[]) => void) {
    this.search = new Search((answer, previous) => {
      const isRepeat = previous !== undefined && sameJson(outcomeOf(answer), outcomeOf(previous));
      this.isNews = this.search.occasion !== "automatic" || !isRepeat;
      onFindings(answer.issues);
    });
  }

  /** A town that needs more than the default budget would keep a processor busy after every edit, however small it is. */
  get isAutomatic(): boolean {
    const { answer } = this.search;
    return this.#isSmall && !answer?.outOfBudget && answer?.occasion !== "further";
  }

  /** With no `budget`, the search has the default one. */
  run(content: Content, occasion: Occasion, budget?: number): void {
    this.#stopWaiting();
    this.#hasTried = true;
    void this.search.start(content, occasion, (engine, contract) => engine.call("verify", contract, budget));
  }

  /** Drops the search that an edit has overtaken, and plans the next. Called before each render. */
  follow(content: Content, { parsed }: Analysis): void {
    const { search } = this;
    const isReadable = parsed?.description.calendar != null;
    if (isReadable) this.#isSmall = this.#measure(parsed.description);
    if (content !== this.#content) {
      this.#content = content;
      this.#hasTried = false;
      this.#stopWaiting();
      if (this.isAutomatic) search.abandon();
    }
    if (!this.isAutomatic || this.#hasTried || this.#timer !== undefined) return;
    const isRead = isReadable && parsed.content === content && parsed.kind === content.kind;
    if (!isRead || (search.answer && !search.isOutOfDate(content))) return;
    this.#timer = setTimeout(() => this.run(content, "automatic"), search.answer ? PAUSE_MS : 0);
  }

  /** For a tab that is closed. It starts again if the tab is reopened. */
  suspend(): void {
    this.#stopWaiting();
    this.#hasTried = false;
    this.search.abandon();
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
