// Gives a tab a game's log, and takes it away again.
import { errorText, pluralize } from "../../views/labels.js";
import { newId } from "../state/ids.js";
import { type Notice, notify } from "../state/notices.js";
import { baseName } from "../state/paths.js";
import type { Session } from "../state/session.js";
import type { GameLog } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";
import { findLog, forgetUnusedLogs, keepLog } from "../storage/logs.js";
import { reportOpening } from "./opening-notices.js";
import type { LogFile } from "./read-files.js";

async function attach(workspace: Workspace, session: Session, file: Blob, details: Omit<GameLog, "fileId">) {
  const log = { ...details, fileId: newId() };
  // It is stored first, so that another window finds it on hearing of the tab's change.
  await keepLog(log.fileId, file).catch((error) =>
    notify(`This browser cannot keep ${log.name} (${errorText(error)}). After a reload, open it again.`, {
      persistent: true,
      holds: () => (session.work.log?.fileId ?? log.fileId) === log.fileId,
    }),
  );
  session.showLog(log);
  void forgetUnusedLogs(workspace);
}

/** Call it while the tab still has the log. */
async function offerToRestore(workspace: Workspace, session: Session): Promise<Notice["action"]> {
  const { log } = session.work;
  const file = log && (await findLog(log.fileId));
  return file && { label: "Bring it back", run: () => attach(workspace, session, file, log) };
}

export async function removeLog(workspace: Workspace, session: Session): Promise<void> {
  const name = session.work.log?.name;
  const action = await offerToRestore(workspace, session);
  session.update({ log: undefined });
  notify(`Removed ${name}.`, { action, persistent: true, holds: () => workspace.isOpen(session) && !session.work.log });
  void forgetUnusedLogs(workspace);
}

/**
 * A tab shows one log, so it takes the newest. The settings of the one before stay, unless the log came with a what-if
 * to start from. `otherwise` is offered in case the file was no log.
 */
export async function openLogs(
  workspace: Workspace,
  logs: readonly LogFile[],
  { whatIfId, otherwise }: { whatIfId?: string; otherwise?: Notice["action"] } = {},
): Promise<void> {
  const [newest, ...others] = logs.toSorted((a, b) => b.lastModified - a.lastModified);
  const session = workspace.active;
  if (!newest || !session) return;
  const name = baseName(newest.path);
  const old = session.work.log;
  const restore = await offerToRestore(workspace, session);
  await attach(workspace, session, newest.file, { ...old, ...(whatIfId && { whatIfId, scenarioId: undefined }), name });
  const { fileId } = session.work.log ?? {};
  const holds = (): boolean => workspace.isOpen(session) && session.work.log?.fileId === fileId;
  if (old) notify(`${name} took the place of the earlier log, ${old.name}.`, { holds, action: restore });
  else notify(`${name} is shown as a log of ${session.name}.`, { holds, action: otherwise });
  if (others[0]) {
    const passed = `${pluralize(others.length, "other log")}, such as ${others[0].path}`;
    reportOpening(`A tab shows one log, so this is the newest. Passed over ${passed}.`, { holds });
  }
}
