// Opens files that the user picks, drops or pastes: towns and mods as tabs, scenarios as what-ifs, parts of the town
// in front as its own, and a game's log under its lanes.
import { isMapFile } from "../../../wasm/maps/is-map.js";
import { couldBePart } from "../../../wasm/tables/is-table.js";
import { pluralize } from "../../views/labels.js";
import { engine } from "../engine/client.js";
import type { Session } from "../state/session.js";
import { type OpenedFile, withFiles } from "../state/sources.js";
import { hasOwnWork } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";
import { additionText, additionTo } from "./add-files.js";
import { openLogs } from "./open-log.js";
import { offerToPlay, openScenarios } from "./open-scenarios.js";
import { asContract, openablesOf, openTabs } from "./openables.js";
import { encodingOffer, reportFailure, reportOpening, reportProblems } from "./opening-notices.js";
import type { PickedFile } from "./pick.js";
import { readPicked } from "./read-files.js";

const MAX_OFFERS = 3;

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

export async function openFiles(
  workspace: Workspace,
  picking: Promise<PickedFile[]>,
  as?: "log" | "town",
): Promise<void> {
  try {
    const { files: all, problems, logs } = await readPicked(picking, as);
    const files = all.filter(({ path }) => !isMapFile(path));
    const maps = all.filter(({ path }) => isMapFile(path));
    const front = workspace.active;
    const known = new Set(front?.work.whatIfs);
    const rest = files.length > 0 ? await addToFrontTab(workspace, files) : [];
    const tabs = await openAsTabs(workspace, [...rest, ...maps]);
    if (front && rest.length < files.length) tabs.push(front);
    reportProblems(problems, encodingOffer(workspace, tabs, problems));
    const { active } = workspace;
    const whatIf = active?.selection.whatIf;
    const asTown = (): void => {
      active?.update({ log: undefined });
      void openFiles(workspace, picking, "town");
    };
    const mayBeTown = !as && logs.every(({ path }) => couldBePart(path));
    await openLogs(workspace, logs, {
      whatIfId: whatIf && all.length > 0 && !known.has(whatIf) ? whatIf.id : undefined,
      otherwise: mayBeTown ? { label: "It is not a log", run: asTown } : undefined,
    });
  } catch (error) {
    reportFailure(error);
  }
}
