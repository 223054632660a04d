// What the page says about a save.
import type { SaveResult } from "../../../wasm/api/sent-town.js";
import { pluralize } from "../../views/labels.js";
import { downloadSources } from "../files/download.js";
import { compareWithUnedited } from "../panels/compare.js";
import { LIST } from "../panels/controls.js";
import { type Notice, notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { asBeforeEdits, hasSameText, isEdited, type Source } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";

/** What is said of one save stays, at most, until the next. */
export const SAVING = "saving";

const MAX_NAMED = 3;

export function named(paths: readonly string[]): string {
  return paths.length > MAX_NAMED ? pluralize(paths.length, "file") : LIST.format(paths);
}

function compareAction(workspace: Workspace, session: Session): Notice["action"] {
  if (hasSameText(asBeforeEdits(session.content), session.content)) return undefined;
  const run = (): void => {
    workspace.show(session);
    compareWithUnedited(session);
  };
  return { label: "See what changed", run };
}

export function reportDone(workspace: Workspace, session: Session, text: string, persistent = false): void {
  const holds = (): boolean => workspace.isOpen(session);
  notify(text, { topic: SAVING, persistent, holds, action: compareAction(workspace, session) });
}

export function reportNoChanges({ name, whatIf }: Session): void {
  const advice = whatIf ? " A what-if has its own Save, beside the list of scenarios." : "";
  notify(`${name} has no changes to save.${advice}`, { topic: SAVING });
}

export function reportSaved(workspace: Workspace, session: Session, what: string, sources: readonly Source[]): void {
  const converted = sources.filter(({ originalBytes }) => originalBytes).map(({ path }) => path);
  const note = converted.length > 0 ? ` The encoding of ${named(converted)} is now UTF-8.` : "";
  reportDone(workspace, session, `Saved ${what}.${note}`, note !== "");
}

export function reportUnsaved(
  workspace: Workspace,
  session: Session,
  { saved, problems }: Omit<SaveResult, "leftOut">,
  showOtherWays: () => void,
): void {
  const more = problems.length - MAX_NAMED;
  const wasEdited = isEdited(session.content);
  const sentences = [
    saved.length > 0 ? `Saved only ${named(saved)}.` : "Nothing was saved.",
    ...problems.slice(0, MAX_NAMED),
    ...(more > 0 ? [`${pluralize(more, "more file")} cannot be saved either.`] : []),
    ...(wasEdited ? ["Your edits are kept here."] : []),
  ];
  notify(sentences.join(" "), {
    topic: SAVING,
    persistent: true,
    holds: () => workspace.isOpen(session) && (!wasEdited || isEdited(session.content)),
    action: { label: "Other ways to save…", run: showOtherWays },
  });
}

/** For an edited file that has no place among those that were saved. */
export function reportHeldBack(workspace: Workspace, session: Session, { path, isGenerated }: Source): void {
  const current = (): Source[] => session.content.sources.filter((source) => source.path === path);
  const why = isGenerated ? "it was made here, and is not on the disk" : "the town on disk does not include it";
  notify(`${path} was not saved: ${why}.`, {
    topic: SAVING,
    persistent: true,
    holds: () => workspace.isOpen(session) && current().some(({ isGenerated, isLeftOut }) => isGenerated || isLeftOut),
    action: { label: "Download it", run: () => downloadSources(session, current()) },
  });
}
