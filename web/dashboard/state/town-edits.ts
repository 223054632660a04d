// Changes a town's files through the core. Edits wait their turn, so that each starts from the text that the last left.
import type { Edit, SourcePosition } from "../../../wasm/api/index.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { errorText } from "../../views/labels.js";
import { engine } from "../engine/client.js";
import type { EditedFiles } from "../engine/edit-files.js";
import { contractOf } from "./contract.js";
import { type Notice, notify } from "./notices.js";
import { redraw } from "./redraw.js";
import type { Session } from "./session.js";
import { type Content, rootForTable, withText } from "./sources.js";
import { textsFor } from "./step.js";

export interface Complaint {
  message: string;
  /** What stands in the way, if that is written somewhere. */
  at?: SourcePosition;
  /** Otherwise the edit at fault, or its field, as in "/1/locationId". */
  pointer?: string | null;
}

export interface EditOutcome {
  /** Why nothing was changed. */
  complaint?: Complaint;
  /** The files that changed. */
  paths: string[];
  /** As in the core's result. */
  blockIds: (string | null)[];
  /** For a notice that offers to take it back. Absent if nothing changed. */
  undo?: Pick<Notice, "holds" | "action">;
}

const IMPORTED = "This contract is made from the mod's files, so it cannot be changed here. Change those in Source.";
/** What a table of blocks has no room for. */
const NEEDS_ROOT: readonly Edit["kind"][] = ["addPlace", "addRoute", "movePlace"];
const queues = new WeakMap<Session, Promise<unknown>>();

/** Why none of a tab's town can be edited, if that is so. */
export function whyNotEditable({ content, analysis }: Session): string | undefined {
  if (content.kind === "stardew") return IMPORTED;
  return analysis.parsed?.description.calendar ? undefined : "The town cannot be changed until its text can be read.";
}

function editedFiles(content: Content, edits: readonly Edit[]): Promise<EditedFiles> {
  const texts = content.sources
    .filter(({ path }, index) => index === 0 || isTable(path))
    .map(({ path, text }) => ({ path, text: isTable(path) ? text : "" }));
  return engine.call("editFiles", contractOf(content), texts, edits);
}

/** What the edits would make of the files, or undefined if they would be refused. */
export async function contentAfter(content: Content, edits: readonly Edit[]): Promise<Content | undefined> {
  const { refusal, files } = await editedFiles(content, edits);
  return refusal ? undefined : files.reduce((edited, { path, text }) => withText(edited, path, text), content);
}

function refused(complaint: Complaint): EditOutcome {
  return { complaint, paths: [], blockIds: [] };
}

async function apply(session: Session, label: string, edits: readonly Edit[]): Promise<EditOutcome> {
  const { content } = session;
  if (content.kind === "stardew") return refused({ message: IMPORTED });
  const root = edits.some(({ kind }) => NEEDS_ROOT.includes(kind)) ? rootForTable(content) : undefined;
  const rooted = root ? { ...content, sources: [root, ...content.sources] } : content;
  const { refusal, files, blockIds } = await editedFiles(rooted, edits);
  // It was typed in, saved or changed in another window during the wait.
  if (session.content !== content) return apply(session, label, edits);
  if (refusal?.document === "contract") return refused({ message: refusal.message, at: refusal });
  if (refusal) return refused({ message: refusal.message, pointer: refusal.pointer });
  if (files.length === 0) return { paths: [], blockIds };
  if (!files.every(({ path }) => session.requireDecoded(path)))
    return refused({ message: "Choose the file's encoding first." });
  const source = root && { ...root, ...files.find(({ path }) => path === root.path) };
  session.take({ label, texts: textsFor(content, files), root: source && { source, isAdded: true } });
  return { paths: files.map(({ path }) => path), blockIds, undo: session.undoOffer() };
}

/** Does the edits as one step of the undo history, under `label`. It never rejects, and says nothing itself. */
export function editTown(session: Session, label: string, edits: readonly Edit[]): Promise<EditOutcome> {
  const outcome = Promise.resolve(queues.get(session))
    .then(() => apply(session, label, edits))
    .catch((error) => refused({ message: errorText(error) }))
    .finally(redraw);
  queues.set(session, outcome);
  session.holdUndoFor(outcome);
  return outcome;
}

/** Resolves once the edits that were asked for so far are done. */
export async function editsDone(session: Session): Promise<void> {
  await queues.get(session);
}

/** Tells of an edit in a notice: what it did, with a way back; or why it did nothing, with a link to the cause. */
export function announce(session: Session, done: string, { complaint, undo }: EditOutcome): void {
  if (complaint) {
    const { message, at } = complaint;
    notify(message, { topic: "edit", action: at && { label: "Show its source", run: () => session.showSource(at) } });
  } else if (undo) {
    notify(done, undo);
  }
}
