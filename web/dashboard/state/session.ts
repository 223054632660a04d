// The state of one open tab: its text, scenario, undo history, playhead and panels. The engine answers asynchronously,
// so actions that need the current run wait in a queue (`whenPlayed`).
import type { Issue, SimulationResult, SourcePosition, VerifyResult } from "../../../wasm/api/index.js";
import { Playback } from "../../views/playback.js";
import type { Replay } from "../../views/replay.js";
import { defaultMinute } from "../../views/time.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import { Analysis } from "./analysis.js";
import type { Comparison } from "./comparison.js";
import { initialPanels, noFilter } from "./panels.js";
import { redraw, setState } from "./redraw.js";
import type { Draft, Edit } from "./scenario-edits.js";
import { Search } from "./search.js";
import { type Content, withText } from "./sources.js";

/** What the user is looking at. It is stored in the browser and in share links, so its field names are fixed. */
export interface ViewState {
  scenario: ScenarioChoice;
  npcId: string | null;
  /** Null for the default, 09:00 on the first day. */
  minute: number | null;
}

export class Session {
  scenario: ScenarioChoice;
  /** What the edits of the scenario on screen keep beside it. Undefined until it is edited. */
  draft: Draft | undefined;
  comparison: Comparison | null = null;
  readonly analysis = new Analysis();
  readonly playback = new Playback(redraw);
  readonly verification = new Search<VerifyResult>();
  readonly filters = { issues: noFilter(), verify: noFilter(), compare: noFilter() };
  readonly history: Record<"undo" | "redo", Pick<Session, "scenario" | "draft">[]> = { undo: [], redo: [] };
  readonly panels = initialPanels();
  #npcId: string | null;
  /** Where the playhead goes once there is a run: null for the default, and undefined after it has gone there. */
  #initialMinute: number | null | undefined;
  /** Actions waiting for the run of the current text and scenario. */
  readonly #queue: ((replay: Replay) => void)[] = [];
  #isEditing = false;

  constructor(
    public name: string,
    public content: Content,
    /** True if the tab mirrors a served file or a report's contract. */
    public isFollowed = false,
    viewState: Partial<ViewState> = {},
  ) {
    this.scenario = viewState.scenario ?? null;
    this.#npcId = viewState.npcId ?? null;
    this.#initialMinute = viewState.minute ?? null;
  }

  get replay(): Replay | undefined {
    return this.analysis.shown?.replay;
  }

  get npcId(): string | null {
    if (!this.replay || (this.#npcId !== null && this.replay.timelines.has(this.#npcId))) return this.#npcId;
    return this.replay.npcIds[0] ?? null;
  }

  /** True until the run on screen reflects the text, the scenario and the edit in progress. */
  get isBusy(): boolean {
    return this.analysis.isBusy || this.#isEditing;
  }

  /** True for a scenario that is not one of the contract's. */
  get hasOwnScenario(): boolean {
    return this.scenario !== null && typeof this.scenario === "object";
  }

  get viewState(): ViewState {
    const minute = this.#initialMinute === undefined ? this.playback.minute : this.#initialMinute;
    return { scenario: this.scenario, npcId: this.npcId, minute };
  }

  /** The contract's text; for a mod, as it was last imported. */
  get contract(): string {
    return (this.content.kind === "contract" ? this.content.sources[0]?.text : this.analysis.parsed?.contract) ?? "";
  }

  /** Requests any engine work that is due, and runs the next queued action. Called before each render. */
  sync(): void {
    this.analysis.request(this.content, this.scenario, this.panels.lanes === "places");
    const { replay } = this;
    if (!replay) {
      // There is no run to show, so show the text that needs fixing.
      if (this.analysis.isStale) this.panels.stage = "source";
      return;
    }
    this.playback.setLength(replay.run.minutes);
    if (this.#initialMinute !== undefined) this.playback.seek(this.#initialMinute ?? defaultMinute(replay.run));
    this.#initialMinute = undefined;
    if (this.isBusy || this.#queue.length === 0) return;
    this.#queue.shift()?.(replay);
    redraw();
  }

  whenPlayed(step: (replay: Replay) => void): void {
    this.#queue.push(step);
    redraw();
  }

  choose(npcId: string | null): void {
    this.#npcId = npcId ?? this.#npcId;
    setState(this.panels, { span: null });
  }

  setText(path: string, text: string): void {
    this.content = withText(this.content, path, text);
    redraw();
  }

  setScenario(scenario: ScenarioChoice, draft?: Draft): void {
    if (JSON.stringify([scenario, draft]) === JSON.stringify([this.scenario, this.draft])) return;
    this.history.undo.push({ scenario: this.scenario, draft: this.draft });
    this.history.redo.length = 0;
    this.scenario = scenario;
    this.draft = draft;
    setState(this.panels, { span: null, highlight: null });
  }

  /**
   * Queues an edit of the scenario, so that each of several quick ones starts from the result of the one before.
   * While `change` waits for the worker, later steps wait too. It returns null to change nothing.
   */
  edit(
    change: (run: SimulationResult, draft: Draft | undefined) => Edit | Promise<Edit | null>,
    opensForm = false,
  ): void {
    this.whenPlayed(async ({ run }) => {
      const original = this.scenario;
      this.#isEditing = true;
      try {
        const edit = await change(run, this.draft);
        // An undo, or a choice of another scenario, made during the wait must not be overwritten.
        if (!edit || this.scenario !== original) return;
        const showsForm = opensForm || this.panels.span !== null;
        this.setScenario(edit.scenario, edit.draft);
        this.panels.span = showsForm ? (edit.span ?? null) : null;
      } finally {
        this.#isEditing = false;
        redraw();
      }
    });
  }

  undoRedo(direction: "undo" | "redo"): void {
    const step = this.history[direction].pop();
    if (step === undefined) return;
    this.history[direction === "undo" ? "redo" : "undo"].push({ scenario: this.scenario, draft: this.draft });
    Object.assign(this, step);
    setState(this.panels, { span: null, highlight: null });
  }

  showSource(position: SourcePosition & Pick<Issue, "file">, { takesFocus = true } = {}): void {
    setState(this.panels, { stage: "source", path: position.file ?? null, reveal: { ...position, takesFocus } });
  }
}
