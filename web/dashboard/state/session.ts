// One tab in one window: its work, and how this window looks at it. The engine answers asynchronously, so actions that
// need the current run wait in a queue (`whenPlayed`).
import { EditorSelection } from "@codemirror/state";
import type { Issue, Scenario, SimulationResult, SourcePosition } from "../../../wasm/api/index.js";
import { Playback } from "../../views/playback.js";
import type { Replay } from "../../views/replay.js";
import { defaultMinute } from "../../views/time.js";
import type { ScenarioChoice } from "../engine/tasks.js";
import { Analysis } from "./analysis.js";
import type { Comparison } from "./comparison.js";
import { type Contract, contractOf } from "./contract.js";
import { keepSelection } from "./findings.js";
import { type Direction, History } from "./history.js";
import { newId } from "./ids.js";
import { LogCheck } from "./log-check.js";
import { sameJson } from "./memo.js";
import { type Notice, notify } from "./notices.js";
import { initialPanels, noFileFilter, noFilter } from "./panels.js";
import { redraw, setState } from "./redraw.js";
import type { Refusal } from "./refusal.js";
import type { Draft, Edit } from "./scenario-edits.js";
import { ScenarioSelection, type Selected } from "./scenario-selection.js";
import { type Content, isUndecoded, type TextFile } from "./sources.js";
import { type Move, type Step, takeStep, textsFor } from "./step.js";
import { endOfFirstChange } from "./text-changes.js";
import { tellOfStep } from "./undo-news.js";
import { Verification } from "./verification.js";
import type { GameLog, WhatIf, Work } from "./work.js";

/** What the user is looking at. It is stored in the browser, so its field names are fixed. */
export interface ViewState extends Selected {
  npcId: string | null;
  /** Null for the default, 09:00 on the first day. */
  minute: number | null;
}

export class Session {
  readonly selection: ScenarioSelection;
  readonly history = new History();
  /** By path, where an undo or a redo left the cursor. A file's editor takes its own when it is next shown. */
  readonly cursors = new Map<string, { text: string; selection: EditorSelection }>();
  comparison: Comparison | null = null;
  /** What a drag would make of the files. It is played and checked in their place, and is never kept. */
  preview: Content | null = null;
  analysis = new Analysis();
  readonly playback = new Playback(redraw);
  readonly verification = new Verification((issues) => {
    // Issues lists some of the same faults, and what is selected there must stay so.
    if (this.panels.review === "verify") keepSelection(this.panels, issues);
  });
  /** Of the work's log, if it has one. */
  logCheck: LogCheck | undefined;
  readonly filters = {
    issues: noFilter(),
    verify: noFilter(),
    compare: noFilter(),
    log: noFilter(),
    files: noFileFilter(),
  };
  readonly panels = initialPanels();
  #work: Work;
  /** Settles once the edits of the town that are under way have become steps. */
  #pendingEdits: Promise<unknown> | undefined;
  /** What goes on playing until the text has been read, after a step that changed both. */
  #outgoing: { scenario: ScenarioChoice } | undefined;
  #npcId: string | null = null;
  /** Where the playhead goes once there is a run: null for the default, and undefined after it has gone there. */
  #initialMinute: number | null | undefined;
  /** Actions waiting for the run of the current text and scenario. */
  readonly #queue: ((replay: Replay) => void)[] = [];
  /** Actions waiting for the engine to read the current text, whether or not that can be played. */
  readonly #readQueue: (() => void)[] = [];
  #isEditing = false;
  /** The contract's scenarios, when it could last be read. */
  #authored: readonly Scenario[] = [];

  constructor(
    work: Work,
    { scenario = null, whatIfId = null, title, playsLog, npcId = null, minute = null }: Partial<ViewState> = {},
    /** The same in every window. */
    readonly id = newId(),
  ) {
    this.#work = work;
    this.selection = new ScenarioSelection({
      whatIfs: () => this.#work.whatIfs,
      logScenario: () => this.logCheck?.answer?.scenario ?? null,
      take: (step, series) => this.take(step, series),
      changed: () => this.#leaveScenario(),
    });
    this.viewState = { scenario, whatIfId, title, playsLog, npcId, minute };
    if (playsLog) this.panels.review = "log";
  }

  get work(): Work {
    return this.#work;
  }

  get name(): string {
    return this.#work.name;
  }

  get content(): Content {
    return this.#work.content;
  }

  get scenario(): ScenarioChoice {
    return this.selection.scenario;
  }

  /** The what-if on screen. One that is selected but cannot be played is not: a plain day stands in for it. */
  get whatIf(): WhatIf | undefined {
    return this.refusal ? undefined : this.selection.whatIf;
  }

  /** Why a plain day stands in for the selected scenario, if one does. */
  get refusal(): Refusal | undefined {
    const { refusal } = this.analysis;
    return refusal && sameJson(refusal.scenario, this.scenario) ? refusal : undefined;
  }

  get draft(): Draft | undefined {
    return this.whatIf?.draft;
  }

  get replay(): Replay | undefined {
    return this.analysis.shown?.replay;
  }

  get npcId(): string | null {
    if (!this.replay || (this.#npcId !== null && this.replay.timelines.has(this.#npcId))) return this.#npcId;
    // A comparison has a lane for an NPC that was removed, so nobody stands in for it.
    if (this.comparison?.chosenLane?.npcId === this.#npcId) return null;
    return this.replay.npcIds[0] ?? null;
  }

  /** The NPC that was chosen, if the contract has no such NPC. */
  get missingNpcId(): string | null {
    return this.#npcId === null || !this.replay || this.replay.npcs.has(this.#npcId) ? null : this.#npcId;
  }

  /** True until the run on screen reflects the text, the scenario and the edit in progress. */
  get isBusy(): boolean {
    return this.analysis.isBusy || this.#isEditing || this.#awaitsLog;
  }

  get #awaitsLog(): boolean {
    return Boolean(this.selection.selected.playsLog && this.logCheck?.isRunning);
  }

  get viewState(): ViewState {
    const minute = this.#initialMinute === undefined ? this.playback.minute : this.#initialMinute;
    return { ...this.selection.selected, npcId: this.npcId, minute };
  }

  set viewState({ scenario, whatIfId, title, playsLog, npcId, minute }: ViewState) {
    this.selection.selected = { scenario, whatIfId, title, playsLog };
    this.#npcId = npcId;
    this.#initialMinute = minute;
  }

  /** For a mod, as it was last imported. */
  get contract(): Contract {
    return this.content.kind === "contract" ? contractOf(this.content) : (this.analysis.parsed?.contract ?? "");
  }

  /** For a change that is no step of the undo history, and that no undo takes back. */
  update(changes: Partial<Work>): void {
    this.#setWork({ ...this.#work, ...changes });
  }

  #setWork(work: Work): void {
    this.history.follow(this.#work, work);
    this.#work = work;
    redraw();
  }

  /** Takes work that was changed from outside this window's editor. */
  replaceWork(work: Work): void {
    const { whatIf } = this.selection;
    const { log } = this.#work;
    this.#setWork(work);
    if (log && log.fileId !== work.log?.fileId)
      notify(`${log.name} was ${work.log ? `replaced by ${work.log.name}` : "removed"} in another window.`, {
        persistent: true,
        holds: () => this.#work.log?.fileId === work.log?.fileId,
      });
    if (whatIf && !this.selection.whatIf) notify(`“${whatIf.name}” was saved or discarded in another window.`);
    if (whatIf !== this.selection.whatIf) this.panels.span = null;
  }

  /** Stops what is running and frees the results, for a tab that is closed. */
  suspend(): void {
    this.playback.pause();
    this.verification.suspend();
    this.comparison?.search.cancel();
    this.logCheck?.cancel();
    this.logCheck = undefined;
    this.analysis = new Analysis();
  }

  /** Requests any engine work that is due, and runs the next queued action. Called before each render. */
  sync(): void {
    this.#correctKind();
    this.#followAuthoredScenario();
    this.#followLog();
    if (this.analysis.parsed?.content === this.content) this.#outgoing = undefined;
    const { scenario } = this.#outgoing ?? this;
    this.analysis.request(this.preview ?? this.content, scenario, this.panels.lanes === "places");
    this.verification.follow(this.content, this.analysis);
    if (!this.analysis.isBusy) for (const step of this.#readQueue.splice(0)) step();
    const { replay } = this;
    if (!replay) {
      // There is no run to show, so show the text that needs fixing.
      if (this.analysis.isStale) this.#showFaultyFile();
      return;
    }
    this.#placePlayhead(replay.run);
    if (this.isBusy || this.#queue.length === 0) return;
    this.#queue.shift()?.(replay);
    redraw();
  }

  #placePlayhead(run: SimulationResult): void {
    const { playback } = this;
    // A plain day may stand in until the log has been checked, and be too short for the playhead's minute.
    const awaitsRun = this.selection.selected.playsLog && this.isBusy;
    if (awaitsRun && playback.minute >= run.minutes) this.#initialMinute = playback.minute;
    playback.setLength(run.minutes);
    if (this.#initialMinute === undefined || (awaitsRun && (this.#initialMinute ?? 0) >= run.minutes)) return;
    playback.seek(this.#initialMinute ?? defaultMinute(run));
    this.#initialMinute = undefined;
  }

  /** A lone file is whatever its text now is: mending or replacing the text can make it the other kind. */
  #correctKind(): void {
    const { parsed } = this.analysis;
    if (parsed?.content !== this.content || parsed.kind === this.content.kind) return;
    this.panels.path = this.content.sources[0]?.path ?? null;
    this.update({ content: { ...this.content, kind: parsed.kind } });
  }

  /** A scenario with no id is selected as a copy, which must keep up with edits of the text. */
  #followAuthoredScenario(): void {
    const description = this.analysis.parsed?.description;
    if (!description?.calendar || description.scenarios === this.#authored) return;
    const { selected } = this.selection;
    const isSelected = (scenario: Scenario): boolean => sameJson(scenario, selected.scenario);
    const index = this.#authored.findIndex(isSelected);
    const isSameCount = description.scenarios.length === this.#authored.length;
    this.#authored = description.scenarios;
    if (index < 0 || this.#authored.some(isSelected)) return;
    const edited = isSameCount ? this.#authored[index] : undefined;
    this.selection.selected = { ...selected, scenario: edited?.scenarioId ?? edited ?? null };
  }

  /** A drag's preview is not checked, and nor is a text that cannot be read. */
  #followLog(): void {
    const { log, whatIfs } = this.#work;
    if (this.logCheck?.fileId !== log?.fileId) {
      this.logCheck?.cancel();
      this.filters.log = noFilter();
      const onFindings = (issues: readonly Issue[]): void => {
        if (this.panels.review === "log") keepSelection(this.panels, issues);
      };
      this.logCheck = log && new LogCheck(log.fileId, onFindings);
    }
    if (!log && this.selection.selected.playsLog) this.selection.play(null);
    const { parsed } = this.analysis;
    if (log && parsed?.content === this.content && parsed.description.calendar)
      this.logCheck?.request(parsed, log, whatIfs);
  }

  #showFaultyFile(): void {
    this.panels.stage = "source";
    this.panels.path ??= this.analysis.issues.find(({ file }) => file)?.file ?? null;
  }

  whenRead(step: () => void): void {
    this.#readQueue.push(step);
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

  /** Returns false, and asks for the file's encoding, while its text only stands in for its bytes. */
  requireDecoded(path: string): boolean {
    if (!this.isUndecoded(path)) return true;
    notify("Choose this file's encoding first, so that no letter is lost.", { holds: () => this.isUndecoded(path) });
    this.showFile(path);
    return false;
  }

  isUndecoded(path: string): boolean {
    return this.content.sources.some((source) => source.path === path && isUndecoded(source));
  }

  /**
   * Gives files new texts, as one step of the undo history. `label` says what that does, as in "Move lunch". Returns
   * false, and changes nothing, if one of them cannot be edited yet.
   */
  changeFiles(label: string, files: readonly TextFile[]): boolean {
    if (!files.every(({ path }) => this.requireDecoded(path))) return false;
    const texts = textsFor(this.content, files);
    if (texts.size > 0) this.take({ label, texts });
    return true;
  }

  /** Does a step, and adds it to the undo history. Those of one `series` that follow one another are undone together. */
  take(step: Step, series?: unknown): void {
    this.history.add(this.#apply(step), series);
  }

  /** Does more as part of the step that was just taken. Each of `whatIfs` replaces the one with its id. */
  extendLatestStep(more: { whatIfs: readonly WhatIf[]; scenario?: ScenarioChoice; npcId?: Move<string> }): void {
    const { scenario, npcId } = more;
    const from = this.selection.selected;
    const whatIfs = new Map(more.whatIfs.map((whatIf) => [whatIf.id, whatIf]));
    const selected = scenario === undefined ? undefined : { from, to: { ...from, scenario } };
    this.#outgoing ??= { scenario: this.scenario };
    this.history.extend(this.#apply({ label: "", whatIfs, selected, npcId }));
  }

  /** Makes an undo wait for an edit that is under way, which it would otherwise pass over. */
  holdUndoFor(edit: Promise<unknown>): void {
    const pending = Promise.allSettled([this.#pendingEdits, edit]).then(() => {
      if (this.#pendingEdits === pending) this.#pendingEdits = undefined;
    });
    this.#pendingEdits = pending;
  }

  undoRedo(direction: Direction): void {
    if (this.#pendingEdits) this.holdUndoFor(this.#pendingEdits.then(() => this.#move(direction)));
    // The files must not change under a drag.
    else if (!this.preview) this.#move(direction);
  }

  /** For a notice about the step that was just taken: a button that undoes that step, and never another. */
  undoOffer(label = "Undo"): Pick<Notice, "holds" | "action"> {
    const entry = this.history.next("undo");
    const holds = (): boolean => entry !== undefined && this.history.next("undo") === entry;
    return { holds, action: { label, run: () => holds() && this.#move("undo") } };
  }

  #move(direction: Direction): void {
    const step = this.history.move(direction, (next) => this.#apply(next));
    if (!step) return;
    for (const { path, text } of this.content.sources) {
      const changes = step.texts?.get(path);
      if (!changes) continue;
      this.cursors.set(path, { text, selection: step.cursor?.to ?? EditorSelection.single(endOfFirstChange(changes)) });
    }
    tellOfStep(this, direction, step);
  }

  /** Returns the step that takes it back. */
  #apply(step: Step): Step {
    const { work, inverse } = takeStep(this.#work, step);
    const isOfScenario = Boolean(step.selected || step.whatIfs?.size);
    if (isOfScenario && work.content !== this.content) this.#outgoing ??= { scenario: this.scenario };
    // Only typing comes so fast that it is worth waiting for a pause.
    if (work.content !== this.content && !step.cursor) this.analysis.hurry(work.content);
    this.#work = work;
    if (step.selected) this.selection.selected = step.selected.to;
    if (step.npcId?.from === this.#npcId) this.#npcId = step.npcId.to;
    if (isOfScenario) this.#leaveScenario();
    redraw();
    return inverse;
  }

  #leaveScenario(): void {
    setState(this.panels, { span: null, highlight: null });
  }

  /** Plays a scenario that the user did not make, such as a finding's. */
  setScenario(scenario: ScenarioChoice, title?: string): void {
    const { whatIf } = this.selection;
    if (sameJson(scenario, this.scenario)) return;
    this.selection.play(scenario, title);
    if (whatIf) this.#sayIsKept(whatIf);
  }

  /** Plays a scenario from a file or a link, and keeps it with the what-ifs. */
  adoptScenario(name: string, scenario: Scenario, draft?: Draft): void {
    const { whatIf } = this.selection;
    this.selection.adopt(name, scenario, draft);
    if (whatIf) this.#sayIsKept(whatIf);
  }

  /** Takes a log in place of any other, and plays its days. */
  showLog(log: GameLog): void {
    const { whatIf } = this.selection;
    this.update({ log });
    this.selection.playLog();
    setState(this.panels, { review: "log", lanes: "npcs", highlight: null });
    if (whatIf) this.#sayIsKept(whatIf);
  }

  #sayIsKept({ id, name }: WhatIf): void {
    const holds = (): boolean => this.selection.selected.whatIfId !== id;
    notify(`“${name}” is kept in the list of scenarios.`, { holds });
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
        const { whatIf } = this;
        if (whatIf) this.selection.update(whatIf, edit.scenario, edit.draft);
        else if (!sameJson(edit.scenario, run.scenario))
          this.selection.add(this.#nameAfter(run), edit.scenario, edit.draft);
        this.panels.span = showsForm ? (edit.span ?? null) : null;
      } finally {
        this.#isEditing = false;
        redraw();
      }
    });
  }

  #nameAfter({ scenario }: SimulationResult): string {
    const basis = scenario?.name ?? scenario?.scenarioId;
    return basis ? `${basis}, edited` : "What-if";
  }

  showFile(path: string): void {
    setState(this.panels, { stage: "source", path, reveal: null });
  }

  showSource(position: SourcePosition, { takesFocus = true } = {}): void {
    setState(this.panels, { stage: "source", path: position.file ?? null, reveal: { ...position, takesFocus } });
  }
}
