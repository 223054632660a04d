import broken from "../../../examples/broken.json?raw";
import millbrook from "../../../examples/millbrook.json?raw";
import type { ViewState } from "../state/session.js";
import { contentOf } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";

/** Opens during the rain, so that the first screen shows an interruption. */
const INITIAL_VIEW: ViewState = { scenario: "ambush-in-rain", npcId: "mara", minute: 12 * 60 + 40 };

export function openExampleTown(workspace: Workspace): void {
  workspace.open("millbrook.json", contentOf("contract", [{ path: "millbrook.json", text: millbrook }]), INITIAL_VIEW);
}

export function openBrokenExample(workspace: Workspace): void {
  workspace.open("broken.json", contentOf("contract", [{ path: "broken.json", text: broken }]));
}
