import broken from "../../../examples/broken.json?raw";
import millbrook from "../../../examples/millbrook.json?raw";
import starter from "../../../examples/starter.json?raw";
import type { ViewState } from "../state/session.js";
import { contractContent } from "../state/sources.js";
import { newWork } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";

/** Opens during the rain, so that the first screen shows an interruption. */
const INITIAL_VIEW: Partial<ViewState> = { scenario: "ambush-in-rain", npcId: "mara", minute: 12 * 60 + 40 };

export function openExampleTown(workspace: Workspace): void {
  workspace.show(workspace.add("millbrook.json", contractContent("millbrook.json", millbrook), INITIAL_VIEW));
}

export function openBrokenExample(workspace: Workspace): void {
  workspace.show(workspace.add("broken.json", contractContent("broken.json", broken)));
}

/** The town of `townclock init`, with its text on show. */
export function openNewTown(workspace: Workspace): void {
  const session = workspace.create(newWork("my-town.json", contractContent("my-town.json", starter)));
  session.panels.stage = "source";
  workspace.show(session);
}
