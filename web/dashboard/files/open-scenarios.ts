// Opens scenario files as what-ifs.
import type { ScenarioFile } from "../engine/classify-files.js";
import { stem } from "../state/names.js";
import { notify } from "../state/notices.js";
import { baseName } from "../state/paths.js";
import type { Session } from "../state/session.js";
import type { Workspace } from "../state/workspace.js";
import { asContract, openTabs } from "./openables.js";
import { reportOpening } from "./opening-notices.js";

function whatIfName({ path, scenario }: ScenarioFile): string {
  return [scenario.name, scenario.scenarioId].find((name) => name && typeof name === "string") ?? stem(baseName(path));
}

/** Keeps each as a what-if of the front tab, and plays the first. */
export function openScenarios(workspace: Workspace, [first, ...others]: readonly ScenarioFile[]): void {
  const session = workspace.active;
  if (!first || !session) return;
  session.adoptScenario(whatIfName(first), first.scenario);
  for (const file of others) session.selection.keep(whatIfName(file), file.scenario);
  const rest = others.length > 0 ? ` Its list of scenarios has ${others.length} more of yours.` : "";
  const action = { label: "Open it as text", run: () => openTabs(workspace, [asContract(first)]) };
  notify(`Playing ${baseName(first.path)} on ${session.name}.${rest}`, { action });
}

/** Asks about a file that opened as a contract, in case it was meant as a scenario for `session`. */
export function offerToPlay(workspace: Workspace, session: Session, file: ScenarioFile, tab: Session): void {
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
