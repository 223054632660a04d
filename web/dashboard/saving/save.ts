// Saves a tab by the best means at hand: the server, the browser's file access, or a download.
import { errorText } from "../../views/labels.js";
import { contractName, downloadSources, downloadTab } from "../files/download.js";
import { type SaveChoice, showSaveDialog } from "../panels/save-dialog.js";
import type { Following } from "../state/following.js";
import { dismissTopic } from "../state/notices.js";
import { baseName } from "../state/paths.js";
import type { Session } from "../state/session.js";
import { type Content, filesOf, isEdited, isSourceEdited, type Source } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";
import {
  askPermissionToWrite,
  type Homes,
  hasFileAccess,
  isError,
  isOneFile,
  knownHomes,
  pickNewPlace,
  pickOriginals,
} from "./homes.js";
import { pendingEditsDone } from "./pending-edits.js";
import {
  named,
  reportDone,
  reportHeldBack,
  reportNoChanges,
  reportSaved,
  reportUnsaved,
  SAVING,
} from "./save-notices.js";
import { writeToHomes } from "./to-handles.js";
import { fetchToken, writeToServer } from "./to-server.js";
import { type Writer, writeTab } from "./write-tab.js";

export interface Tab {
  workspace: Workspace;
  following: Following;
  session: Session;
}

const HOW_TO_RESTART =
  "To save with Ctrl+S, start it again as `townclock serve --write`, with this town. Your edits will still be here.";
const SERVER_ADVICE = {
  "read-only": `This server only reads. ${HOW_TO_RESTART}`,
  stopped: `The server has stopped. ${HOW_TO_RESTART}`,
};

function editedFiles({ sources }: Content): Source[] {
  return sources.filter(isSourceEdited);
}

function hasOriginals({ content, work }: Session): boolean {
  return work.origin !== null || content.sources.some(({ isFromDisk }) => isFromDisk);
}

function reportProblems(tab: Tab, saved: string[], problems: string[]): void {
  reportUnsaved(tab.workspace, tab.session, { saved, problems }, () => offerWays(tab, problems[0] ?? ""));
}

/** Runs one way of saving, and says why if it fails. */
async function attempt(tab: Tab, way: (tab: Tab) => unknown): Promise<void> {
  dismissTopic(SAVING);
  try {
    await way(tab);
  } catch (error) {
    // Dismissing the browser's dialog is no failure.
    if (!isError(error, "AbortError")) reportProblems(tab, [], [errorText(error)]);
  }
}

/** Writes the edited files that `hasPlace` accepts, and tells of the others. */
async function saveEdits(
  tab: Tab,
  hasPlace: (source: Source) => boolean,
  writer: Omit<Writer, "choose">,
): Promise<void> {
  const { workspace, following, session } = tab;
  const choose = (content: Content): Source[] => editedFiles(content).filter(hasPlace);
  const { sources, saved, problems } = await writeTab(session, { ...writer, choose });
  // A report would otherwise put its own, older text back at the next reload.
  if (saved.length > 0 && session === following.session && !following.isServed(session))
    session.update({ origin: null });
  if (problems.length > 0) reportProblems(tab, saved, problems);
  else if (saved.length > 0) reportSaved(workspace, session, named(saved), sources);
  for (const source of editedFiles(session.content)) if (!hasPlace(source)) reportHeldBack(workspace, session, source);
}

function isServedFile({ isGenerated, isLeftOut }: Source): boolean {
  return !isGenerated && !isLeftOut;
}

/** False if the page does not know, or the browser has forgotten, where one of the edited files is. */
async function saveToHomes(tab: Tab, homes: Homes): Promise<boolean> {
  const { following, session } = tab;
  const edited = editedFiles(session.content);
  if (edited.some(({ path, isGenerated }) => !isGenerated && !homes.has(path))) return false;
  if (!(await askPermissionToWrite(edited.flatMap(({ path }) => homes.get(path) ?? [])))) return false;
  const hasPlace = (source: Source): boolean =>
    homes.has(source.path) && (!following.isServed(session) || isServedFile(source));
  await saveEdits(tab, hasPlace, { homes, write: (sources) => writeToHomes(homes, sources, false) });
  return true;
}

async function saveOverOriginals(tab: Tab): Promise<void> {
  await saveToHomes(tab, (await pickOriginals(tab.session.content)).homes);
}

/** From then on the tab is of the new files. */
async function saveElsewhere(tab: Tab): Promise<void> {
  const { workspace, session } = tab;
  const { content } = session;
  const fileName = content.kind === "contract" ? contractName(session) : baseName(content.sources[0]?.path ?? "");
  const { name, homes } = await pickNewPlace(content, fileName);
  const { sources, saved, problems } = await writeTab(session, {
    homes,
    choose: (current) => filesOf(current).filter(({ path }) => homes.has(path)),
    write: (all) => writeToHomes(homes, all, true),
  });
  if (problems.length > 0) return reportProblems(tab, saved, problems);
  session.update({ origin: null, ...(!workspace.named(name, session) && { name }) });
  reportSaved(workspace, session, saved.length === 1 ? name : `${named(saved)} in ${name}`, sources);
}

/** The page cannot tell where a download goes, so the tab stays marked as edited. */
function download({ workspace, session }: Tab): void {
  const { content } = session;
  if (isOneFile(content) || !isEdited(content) || !hasOriginals(session)) downloadTab(session);
  else downloadSources(session, editedFiles(content));
  const advice = hasOriginals(session)
    ? ` Put it in place of the ${isOneFile(content) ? "original" : "originals"}.`
    : "";
  reportDone(workspace, session, `Your work is in your downloads.${advice}`);
}

function offerWays(tab: Tab, reason: string): void {
  const { following, session } = tab;
  const isOne = isOneFile(session.content);
  const way = (title: string, hint: string, run: (tab: Tab) => unknown): SaveChoice => ({
    title,
    hint,
    run: () => void attempt(tab, run),
  });
  const overOriginals = isOne
    ? way(
        "Save over the original…",
        "Choose it once. It is replaced only if it has not changed since.",
        saveOverOriginals,
      )
    : way(
        "Save over the originals…",
        "Choose their folder once. They are replaced only if they have not changed since.",
        saveOverOriginals,
      );
  const elsewhere = isOne
    ? way("Save as a new file…", "Later saves go there too", saveElsewhere)
    : way("Save in a new folder…", "All the files. Later saves go there too.", saveElsewhere);
  showSaveDialog({
    title: `Save ${session.name}`,
    reason,
    choices: [
      ...(hasFileAccess() && hasOriginals(session) ? [overOriginals] : []),
      ...(hasFileAccess() && !following.isServed(session) ? [elsewhere] : []),
      way(
        "Download",
        isOne ? "A copy, in your downloads" : "Several files come as a zip, with their folders",
        download,
      ),
    ],
  });
}

async function saveServed(tab: Tab): Promise<void> {
  const { session } = tab;
  const answer = await fetchToken();
  if (typeof answer === "object")
    await saveEdits(tab, isServedFile, { write: (sources) => writeToServer(answer.token, session, sources) });
  else if (!(await saveToHomes(tab, knownHomes(session.content)))) offerWays(tab, SERVER_ADVICE[answer]);
}

async function saveByBestWay(tab: Tab): Promise<void> {
  const { following, session } = tab;
  await pendingEditsDone(session);
  if (hasOriginals(session) && !isEdited(session.content)) reportNoChanges(session);
  else if (following.isServed(session)) await saveServed(tab);
  else if (!hasFileAccess()) download(tab);
  else if (!hasOriginals(session)) await saveElsewhere(tab);
  else if (!(await saveToHomes(tab, knownHomes(session.content))))
    offerWays(tab, "This page does not know where its files are on your disk.");
}

export function save(tab: Tab): Promise<void> {
  return attempt(tab, saveByBestWay);
}
