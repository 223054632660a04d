// Opens files that the user picks, drops or pastes: towns and mods as tabs, scenarios as what-ifs, and parts of the town
// in front as its own.
import type { Issue } from "../../../wasm/api/index.js";
import { errorText, pluralize } from "../../views/labels.js";
import type { ScenarioFile } from "../engine/classify-files.js";
import { engine } from "../engine/client.js";
import type { DecodedFiles } from "../engine/decode-files.js";
import type { SortedFiles } from "../engine/sort-files.js";
import { stem } from "../state/names.js";
import { dismissTopic, type Notice, notify } from "../state/notices.js";
import { baseName } from "../state/paths.js";
import type { Session } from "../state/session.js";
import { type Content, contentOf, isUndecoded, type OpenedFile, type TextFile, withFiles } from "../state/sources.js";
import { hasOwnWork } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";
import { additionText, additionTo, asPartOf } from "./add-files.js";
import type { PickedFile } from "./pick.js";
import { readPicked } from "./read-files.js";

export interface Openable {
  name: string;
  content: Content;
}

/** What is said of one opening stays until the next. */
export const OPENING = "opening";

type Problems = DecodedFiles["problems"];

const MAX_OFFERS = 3;

export function reportOpening(text: string, options: Omit<Notice, "text"> = {}): void {
  notify(text, { persistent: true, topic: OPENING, ...options });
}

function encodingProblem(path: string, { line, message }: Issue): string {
  return `${path}, line ${line}: ${message}`;
}

function modName([first, ...others]: readonly TextFile[]): string {
  const [folder, ...below] = first?.path.split("/") ?? [];
  return folder && (below.length > 0 || others.length === 0) ? folder : "Stardew schedules";
}

function asContract(file: OpenedFile): Openable {
  return { name: baseName(file.path), content: contentOf("contract", [file]) };
}

function openablesOf({ contracts, towns, mod }: SortedFiles): Openable[] {
  const mods = mod.length > 0 ? [{ name: modName(mod), content: contentOf("stardew", mod) }] : [];
  const inParts = towns.map(({ name, files }) => ({ name, content: contentOf("contract", files) }));
  return [...inParts, ...contracts.map(asContract), ...mods];
}

async function read(picking: Promise<PickedFile[]>): Promise<DecodedFiles> {
  const picked = await picking;
  dismissTopic(OPENING);
  if (picked.length === 0) reportOpening("There is no JSON file or table in that folder.");
  const { refusal, ...decoded } = await readPicked(picked);
  if (refusal) reportOpening(refusal);
  return decoded;
}

function reportFailure(error: unknown): undefined {
  reportOpening(`The files could not be read. ${errorText(error)}`);
}

function reportProblems(problems: Problems, options?: Omit<Notice, "text">): void {
  const [first] = problems;
  if (!first) return;
  const count = pluralize(problems.length, "file");
  reportOpening(`${count} could not be read exactly. ${encodingProblem(first.path, first.issue)}`, options);
}

async function readVersion(picking: Promise<PickedFile[]>, current: Content): Promise<Openable | undefined> {
  const { files, problems } = await read(picking);
  reportProblems(problems);
  const part = await asPartOf(current, files);
  if (part) return { name: `this town with that ${baseName(part.path)}`, content: withFiles(current, [part]) };
  const sorted = await engine.call("sortFiles", files);
  const [first] = openablesOf(sorted);
  const [unused] = [...sorted.scenarios, ...sorted.others];
  if (unused && !first) reportOpening(`${unused.path} holds no contract.`);
  return first;
}

/** Reads another version of a tab's town or mod, or of one of its parts. Undefined once the user has been told why not. */
export function readOtherVersion(picking: Promise<PickedFile[]>, current: Content): Promise<Openable | undefined> {
  return readVersion(picking, current).catch(reportFailure);
}

function openTabs(workspace: Workspace, openables: readonly Openable[]): Session[] {
  const tabs = openables.map(({ name, content }) => workspace.add(name, content));
  if (tabs[0]) workspace.show(tabs[0]);
  return tabs;
}

function whatIfName({ path, scenario }: ScenarioFile): string {
  return [scenario.name, scenario.scenarioId].find((name) => name && typeof name === "string") ?? stem(baseName(path));
}

/** Keeps each as a what-if of the front tab, and plays the first. */
function openScenarios(workspace: Workspace, [first, ...others]: readonly ScenarioFile[]): void {
  const session = workspace.active;
  if (!first || !session) return;
  session.adoptScenario(whatIfName(first), first.scenario);
  for (const file of others) session.selection.keep(whatIfName(file), file.scenario);
  const rest = others.length > 0 ? ` Its list of scenarios has ${others.length} more of yours.` : "";
  const action = { label: "Open it as text", run: () => openTabs(workspace, [asContract(first)]) };
  notify(`Playing ${baseName(first.path)} on ${session.name}.${rest}`, { action });
}

/** Asks about a file that opened as a contract, in case it was meant as a scenario for `session`. */
function offerToPlay(workspace: Workspace, session: Session, file: ScenarioFile, tab: Session): void {
  const { content } = tab;
  const play = (): void => {
    session.adoptScenario(whatIfName(file), file.scenario);
    workspace.show(session);
    workspace.close(tab);
  };
  reportOpening(`${tab.name} may be a half-written contract or a scenario. It is open as a contract.`, {
    holds: () => workspace.isOpen(session) && workspace.isOpen(tab) && tab.content === content,
    action: { label: `Play it on ${session.name}`, run: play },
  });
}

/** Leads to the first file whose encoding is still unknown, for as long as there is one. */
function encodingOffer(workspace: Workspace, tabs: readonly Session[], problems: Problems): Omit<Notice, "text"> {
  // A file that is too large has no tab, and nothing to choose.
  if (problems.some(({ issue }) => issue.code === "limit-exceeded")) return {};
  const files = tabs.flatMap((tab) => tab.content.sources.filter(isUndecoded).map(({ path }) => ({ tab, path })));
  const next = (): { tab: Session; path: string } | undefined =>
    files.find(({ tab, path }) => workspace.isOpen(tab) && tab.isUndecoded(path));
  const run = (): void => {
    const file = next();
    if (!file) return;
    workspace.show(file.tab);
    file.tab.showFile(file.path);
  };
  return { holds: () => next() !== undefined, action: { label: "Choose the encoding", run } };
}

function announceJoining(workspace: Workspace, tab: Session, joined: readonly OpenedFile[]): void {
  const root = tab.content.sources[0]?.path;
  const separate = (): void => {
    workspace.close(tab);
    openTabs(workspace, joined.map(asContract));
  };
  reportOpening(`These ${joined.length} files are open as one town, under a ${root} that was made here.`, {
    holds: () => workspace.isOpen(tab) && !hasOwnWork(tab.work),
    action: { label: "Open them separately", run: separate },
  });
}

/** Returns the tabs that it opened. */
async function openAsTabs(workspace: Workspace, files: readonly OpenedFile[]): Promise<Session[]> {
  const sorted = await engine.call("sortFiles", files);
  const { towns, joined, contracts, scenarios, ambiguous, others } = sorted;
  const previous = workspace.active;
  const tabs = openTabs(workspace, openablesOf(sorted));
  const tabOf = ({ path }: OpenedFile): Session | undefined =>
    tabs.slice(towns.length)[contracts.findIndex((contract) => contract.path === path)];
  const joinedTab = joined.length > 0 && tabs[towns.length - 1];
  if (joinedTab) announceJoining(workspace, joinedTab, joined);
  openScenarios(workspace, scenarios);
  const town = tabs.find((tab) => !ambiguous.some((file) => tabOf(file) === tab)) ?? previous;
  for (const file of ambiguous.slice(0, MAX_OFFERS)) {
    const tab = tabOf(file);
    if (tab && town && tab !== town) offerToPlay(workspace, town, file, tab);
  }
  if (others[0]) {
    const action = { label: "Open anyway", run: () => openTabs(workspace, others.map(asContract)) };
    reportOpening(`Passed over ${pluralize(others.length, "file")} with no contract, such as ${others[0].path}.`, {
      action,
    });
  }
  return tabs;
}

/** Gives the town in front the files that are its own, and returns the others. One that mirrors the disk takes none. */
async function addToFrontTab(workspace: Workspace, files: readonly OpenedFile[]): Promise<readonly OpenedFile[]> {
  const tab = workspace.active;
  if (!tab || tab.work.origin !== null) return files;
  const before = tab.content;
  const addition = await additionTo(before, files);
  if (!addition) return files;
  if (tab.content !== before) return addToFrontTab(workspace, files);
  const taken = [...addition.added, ...addition.replacing];
  const content = taken.length > 0 ? withFiles(before, taken) : before;
  tab.replaceWork({ ...tab.work, content });
  const openApart = (): void => {
    tab.replaceWork({ ...tab.work, content: before });
    const own = files.filter((file) => !addition.rest.includes(file));
    openAsTabs(workspace, own).catch(reportFailure);
  };
  reportOpening(additionText(addition, tab.name), {
    holds: () => workspace.isOpen(tab) && tab.content === content,
    action: addition.rest.length < files.length ? { label: "Open in a new tab instead", run: openApart } : undefined,
  });
  return addition.rest;
}

export async function openFiles(workspace: Workspace, picking: Promise<PickedFile[]>): Promise<void> {
  try {
    const { files, problems } = await read(picking);
    const front = workspace.active;
    const rest = await addToFrontTab(workspace, files);
    const tabs = await openAsTabs(workspace, rest);
    if (front && rest.length < files.length) tabs.push(front);
    reportProblems(problems, encodingOffer(workspace, tabs, problems));
  } catch (error) {
    reportFailure(error);
  }
}
