// A tab's editing of blocks. What the user asks for waits in a queue, and becomes edits only when its turn comes, so
// that each of several quick keys starts from the times that the last one left.
import type { BlockFields, Edit, MinuteRange } from "../../../../wasm/api/index.js";
import { errorText } from "../../../views/labels.js";
import { Cancelled } from "../../engine/client.js";
import { AsyncValue } from "../../state/async-value.js";
import { isSameContract } from "../../state/contract.js";
import { notify } from "../../state/notices.js";
import { paceRedraws, redraw } from "../../state/redraw.js";
import type { Session } from "../../state/session.js";
import { announce, contentAfter, editTown } from "../../state/town-edits.js";
import { showsBlocks } from "./edit-toggle.js";
import { type Bookmark, find, type Lane, noteOrder, type PlannedRun, planOf } from "./lane.js";
import { afterMoves, movesOf, type Shift } from "./moves.js";
import { choicesFor, isWeekly, needsAsking, type Reach, type ReachChoice, type Target } from "./reach.js";

/** Gives the user's answer for the target's list of blocks, if there is one. It may have to ask. */
export type AskReach = (target: Target, neighbours?: readonly Target[]) => Promise<Reach | undefined>;

export interface Change {
  /** For the undo history, and for the notice. */
  label: string;
  news: string;
  edits: Edit[];
  /** Gets the id that the first edit's block now has. */
  follow(blockId: string | null): void;
}

export interface Intent {
  npcId: string;
  /** These show it before it is done. */
  at?: Bookmark;
  shift?: Shift;
  fields?: BlockFields;
  drawn?: MinuteRange;
  /** Gives nothing if nothing would change, and throws a reason if it cannot be done. */
  prepare(lane: Lane, ask: AskReach): Promise<Change | undefined>;
  /** Takes any complaint, which is otherwise a notice. */
  done?(complaint: string | null): void;
}

export interface Question {
  lane: Lane;
  target: Target;
  choices: readonly ReachChoice[];
  /** Null cancels the change. */
  answer(reach: Reach | null): void;
}

export class BlockEditor {
  selected: Bookmark | null = null;
  /** What the drag in progress would do. */
  gesture: Intent | null = null;
  question: Question | null = null;
  movesNeighbours = true;
  /** Asks for the keyboard's focus to go to the lane when it is next drawn. */
  wantsFocus = false;
  /** It changes only between intents, so that what they show in advance is never counted twice. */
  #plan: PlannedRun | undefined;
  #queue: Intent[] = [];
  #drained = Promise.resolve();
  readonly #answers = new Map<string, Reach>();
  readonly #plans = new AsyncValue(planOf);
  readonly #previews = new AsyncValue((gesture: Intent) => this.#preview(gesture));

  constructor(readonly session: Session) {}

  get isBusy(): boolean {
    return this.#queue.length > 0 || this.#plans.isPending;
  }

  /** Keeps up with the run on screen. Called as the page is drawn. */
  sync(): void {
    if (this.#queue.length > 0 || this.gesture) return;
    const { shown } = this.session.analysis;
    if (!showsBlocks(this.session) || !shown) {
      this.#plan = undefined;
      this.selected = null;
    } else if (shown !== this.#plan?.played && (!this.#plan || this.#isCurrent(shown))) {
      const plan = this.#plans.request(shown);
      if (plan?.played === shown) this.#plan = plan;
    }
  }

  pendingFor(npcId: string): Intent[] {
    return [...this.#queue, ...(this.gesture ? [this.gesture] : [])].filter((intent) => intent.npcId === npcId);
  }

  /** With its blocks where they will be once all that is pending is done. */
  lane(npcId: string): Lane | undefined {
    let lane = this.#plan?.lane(npcId);
    for (const { at, shift } of this.pendingFor(npcId)) {
      const own = lane && at && find(lane, at);
      if (!lane || !own || !shift) continue;
      const weekly = isWeekly(own, this.answerFor(lane, own));
      lane = afterMoves(lane, movesOf(lane, own, shift, weekly), weekly);
    }
    return lane;
  }

  select(at: Bookmark | null): void {
    this.selected = at;
    if (at) this.session.choose(at.npcId);
    redraw();
  }

  answerFor(lane: Lane, target: Target): Reach | undefined {
    return this.#answers.get(listKey(lane, target));
  }

  remember(lane: Lane, target: Target, reach: Reach): void {
    this.#answers.set(listKey(lane, target), reach);
    redraw();
  }

  /** Shows what a drag would do, and has the day played so. */
  drag(gesture: Intent): void {
    this.gesture = gesture;
    paceRedraws(true);
    this.#previews.request(gesture);
    redraw();
  }

  endDrag(isDropped: boolean): void {
    const { gesture } = this;
    this.gesture = null;
    paceRedraws(false);
    if (gesture && isDropped && showsBlocks(this.session)) this.do(gesture);
    else this.#endPreview();
  }

  do(intent: Intent): void {
    this.#queue.push(intent);
    this.#drained = this.#drained.then(() => this.#drain());
    this.session.holdUndoFor(this.#drained);
    redraw();
  }

  /** Takes back the last intent, if it has not started and it `matches`. */
  withdraw(matches: (intent: Intent) => boolean): Intent | undefined {
    const last = this.#queue.at(-1);
    return last && this.#queue.length > 1 && matches(last) ? this.#queue.pop() : undefined;
  }

  #isCurrent({ contract }: PlannedRun["played"]): boolean {
    return isSameContract(contract, this.session.contract);
  }

  #caughtUp(): Promise<void> {
    return new Promise((resolve) => this.session.whenRead(resolve));
  }

  #endPreview(): void {
    this.session.preview = null;
    this.session.analysis.hurry(this.session.content);
    redraw();
  }

  async #preview(gesture: Intent): Promise<void> {
    const { session } = this;
    await this.#drained;
    const { content } = session;
    const lane = this.#plan?.lane(gesture.npcId);
    const change = lane && (await gesture.prepare(lane, async (target) => this.answerFor(lane, target)));
    const preview = change && (await contentAfter(content, change.edits));
    const isWanted = (): boolean => this.gesture !== null && this.#queue.length === 0 && content === session.content;
    if (!isWanted()) return;
    const show = await session.analysis.prepare(preview ?? content, session.scenario);
    if (!isWanted()) return;
    show();
    session.preview = preview ?? null;
  }

  async #currentPlan(): Promise<PlannedRun> {
    let plan = this.#plan;
    while (!plan || !this.#isCurrent(plan.played)) {
      this.#endPreview();
      await this.#caughtUp();
      const { shown, isStale } = this.session.analysis;
      if (!shown || isStale) throw new Error("The town cannot be changed until its day can be played.");
      plan = await planOf(shown);
    }
    return plan;
  }

  async #ask(lane: Lane, target: Target, neighbours: readonly Target[] = []): Promise<Reach | undefined> {
    const choices = choicesFor(lane, target, neighbours);
    if (this.answerFor(lane, target) || !needsAsking(target, choices)) return this.answerFor(lane, target);
    const reach = await new Promise<Reach | null>((answer) => {
      this.question = { lane, target, choices, answer };
      redraw();
    });
    this.question = null;
    if (!reach) throw new Cancelled();
    this.remember(lane, target, reach);
    return reach;
  }

  async #prepare(intent: Intent): Promise<Change | undefined> {
    const plan = await this.#currentPlan();
    this.#plan = plan;
    const lane = plan.lane(intent.npcId);
    const change = lane && (await intent.prepare(lane, (...targets) => this.#ask(lane, ...targets)));
    // Another window may have changed the files while the question was open.
    return this.#isCurrent(plan.played) ? change : this.#prepare(intent);
  }

  /** Takes the intent off the queue in the same step in which the plan comes to show it. */
  async #perform(intent: Intent): Promise<string | null> {
    const change = await this.#prepare(intent);
    const outcome = change && (await editTown(this.session, change.label, change.edits));
    this.#endPreview();
    if (outcome && !(outcome.complaint && intent.done)) announce(this.session, change.news, outcome);
    if (outcome && !outcome.complaint) {
      this.#plan = await this.#currentPlan();
      change.follow(outcome.blockIds[0] ?? null);
      const lane = this.#plan.lane(intent.npcId);
      if (lane && intent.at) noteOrder(lane, intent.at);
    }
    this.#queue.shift();
    return outcome?.complaint?.message ?? null;
  }

  async #drain(): Promise<void> {
    for (let intent = this.#queue[0]; intent; intent = this.#queue[0]) {
      const complaint = await this.#perform(intent).catch((error) => this.#giveUp(intent, error));
      intent.done?.(complaint);
      redraw();
    }
  }

  #giveUp(intent: Intent, error: unknown): string | null {
    this.#endPreview();
    this.#queue.shift();
    if (error instanceof Cancelled) {
      for (const waiting of this.#queue.splice(0)) waiting.done?.(null);
      return null;
    }
    if (!intent.done) notify(errorText(error), { topic: "edit" });
    return errorText(error);
  }
}

function listKey({ npcId, npc }: Lane, { block }: Target): string {
  return JSON.stringify([npcId, npc.routineId, block.variantId]);
}

const editors = new WeakMap<Session, BlockEditor>();

export function blockEditorOf(session: Session): BlockEditor {
  const editor = editors.get(session) ?? new BlockEditor(session);
  editors.set(session, editor);
  return editor;
}
