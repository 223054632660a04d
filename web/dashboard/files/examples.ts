import broken from "../../../examples/broken.json?raw";
import millbrook from "../../../examples/millbrook.json?raw";
import starter from "../../../examples/starter.json?raw";
import { ROOT_NAME } from "../state/paths.js";
import type { ViewState } from "../state/session.js";
import { contentOf, contractContent } from "../state/sources.js";
import { newWork } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";

const SALTMARSH = import.meta.glob<string>("./**/*.{json,csv}", {
  base: "../../../examples/saltmarsh",
  query: "?raw",
  import: "default",
  eager: true,
});

/** Opens during the rain, so that the first screen shows an interruption. */
const INITIAL_VIEW: Partial<ViewState> = { scenario: "ambush-in-rain", npcId: "mara", minute: 12 * 60 + 40 };

export function openExampleTown(workspace: Workspace): void {
  workspace.show(workspace.add("millbrook.json", contractContent("millbrook.json", millbrook), INITIAL_VIEW));
}

export function openBrokenExample(workspace: Workspace): void {
  workspace.show(workspace.add("broken.json", contractContent("broken.json", broken)));
}

export function openTownInParts(workspace: Workspace): void {
  const files = Object.entries(SALTMARSH)
    .map(([path, text]) => ({ path: path.slice(2), text }))
    .sort((a, b) => Number(b.path === ROOT_NAME) - Number(a.path === ROOT_NAME));
  workspace.show(workspace.add("saltmarsh", contentOf("contract", files)));
}

/** The town of `townclock init`, ready to be written by hand. */
export function openNewTown(workspace: Workspace): void {
  const session = workspace.create(newWork("my-town.json", contractContent("my-town.json", starter)));
  session.panels.isEditing = true;
  workspace.show(session);
}
