import { blockEditorOf } from "../day/blocks/block-editor.js";
import type { Session } from "../state/session.js";
import { editsDone } from "../state/town-edits.js";

/** Resolves once all that the user has asked for so far is in the tab's text, or has been refused. */
export async function pendingEditsDone(session: Session): Promise<void> {
  const editor = blockEditorOf(session);
  // An intent that changes nothing is done when those ahead of it are.
  if (editor.isBusy) await new Promise((done) => editor.do({ npcId: "", prepare: async () => undefined, done }));
  await editsDone(session);
}
