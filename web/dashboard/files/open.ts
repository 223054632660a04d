// Opens files that the user picks, drops or pastes: contracts and mods as tabs, and scenarios as what-ifs.
import type { Issue } from "../../../wasm/api/index.js";
import { errorText, pluralize } from "../../views/labels.js";
import type { ClassifiedFiles, ScenarioFile } from "../engine/classify-files.js";
import { engine } from "../engine/client.js";
import { stem } from "../state/names.js";
import { dismissTopic, type Notice, notify } from "../state/notices.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { baseName, type Content, contentOf, type OpenedFile, type TextFile } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";
import type { PickedFile } from "./pick.js";

export interface Openable {
  name: string;
  content: Content;
}

/** What is said of one opening stays until the next. */
export const OPENING = "opening";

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

function openablesOf({ contracts, mod }: ClassifiedFiles): Openable[] {
  const mods = mod.length > 0 ? [{ name: modName(mod), content: contentOf("stardew", mod) }] : [];
  return [...contracts.map(asContract), ...mods];
}

/** Undefined, once the user has been told why, if nothing could be read. */
async function classify(picking: Promise<PickedFile[]>): Promise<ClassifiedFiles | undefined> {
  try {
    const picked = (await picking).toSorted((a, b) => (a.path < b.path ? -1 : 1));
    dismissTopic(OPENING);
    if (picked.length === 0) reportOpening("There is no JSON file in that folder.");
    const files = await Promise.all(
      picked.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })),
    );
    return await engine.call("classifyFiles", files);
  } catch (error) {
    reportOpening(`The files could not be read. ${errorText(error)}`);
  }
}

function reportProblems({ problems }: ClassifiedFiles, options?: Omit<Notice, "text">): void {
  const [first] = problems;
  if (!first) return;
  const count = pluralize(problems.length, "file");
  reportOpening(`${count} could not be read exactly. ${encodingProblem(first.path, first.issue)}`, options);
}

/** Reads contracts and mods without opening them, and tells the user of anything that could not be used. */
export async function readFiles(picking: Promise<PickedFile[]>): Promise<{ openables: Openable[] }> {
  const classified = await classify(picking);
  if (!classified) return { openables: [] };
  reportProblems(classified);
  const openables = openablesOf(classified);
  const [unused] = [...classified.scenarios, ...classified.others];
  if (unused && openables.length === 0) reportOpening(`${unused.path} holds no contract.`);
  return { openables };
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
function encodingOffer(
  workspace: Workspace,
  tabs: readonly Session[],
  problems: ClassifiedFiles["problems"],
): Omit<Notice, "text"> {
  const files = problems.flatMap(({ path }) =>
    tabs.filter((tab) => tab.isUndecoded(path)).map((tab) => ({ tab, path })),
  );
  // A file that is too large has no tab, and nothing to choose.
  if (files.length < problems.length) return {};
  const next = (): { tab: Session; path: string } | undefined =>
    files.find(({ tab, path }) => workspace.isOpen(tab) && tab.isUndecoded(path));
  const run = (): void => {
    const file = next();
    if (!file) return;
    workspace.show(file.tab);
    setState(file.tab.panels, { stage: "source", path: file.path });
  };
  return { holds: () => next() !== undefined, action: { label: "Choose the encoding", run } };
}

export async function openFiles(workspace: Workspace, picking: Promise<PickedFile[]>): Promise<void> {
  const classified = await classify(picking);
  if (!classified) return;
  const { contracts, scenarios, ambiguous, others, problems } = classified;
  const previous = workspace.active;
  const tabs = openTabs(workspace, openablesOf(classified));
  reportProblems(classified, encodingOffer(workspace, tabs, problems));
  openScenarios(workspace, scenarios);
  const town = tabs.find((_, index) => !ambiguous.some(({ path }) => path === contracts[index]?.path)) ?? previous;
  for (const file of ambiguous.slice(0, MAX_OFFERS)) {
    const tab = tabs[contracts.findIndex(({ path }) => path === file.path)];
    if (tab && town && tab !== town) offerToPlay(workspace, town, file, tab);
  }
  if (others[0]) {
    const action = { label: "Open anyway", run: () => openTabs(workspace, others.map(asContract)) };
    reportOpening(`Passed over ${pluralize(others.length, "file")} with no contract, such as ${others[0].path}.`, {
      action,
    });
  }
}
