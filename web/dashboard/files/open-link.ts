import { errorText } from "../../views/labels.js";
import { dismissTopic } from "../state/notices.js";
import { fromFragment, type OpenedLink } from "../state/share-link.js";
import { contentOf } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";
import { OPENING, reportOpening } from "./opening-notices.js";

/** If the contract is open already, its tab goes to the link's moment, and keeps its own what-ifs. */
function openShared(workspace: Workspace, { name, files, scenario, whatIf, npcId, minute }: OpenedLink): void {
  const session = workspace.add(name, contentOf("contract", files), { minute });
  if (scenario === null || typeof scenario === "string") session.setScenario(scenario);
  else session.adoptScenario(whatIf?.name ?? "Shared what-if", scenario, whatIf?.draft);
  session.choose(npcId);
  if (minute !== null) session.whenPlayed(() => session.playback.stopAt(minute));
  workspace.show(session);
}

/** Returns false for a fragment that is not a share link, or one that cannot be opened. */
export function openLink(workspace: Workspace, fragment: string): boolean {
  try {
    const shared = fromFragment(fragment);
    if (!shared) return false;
    dismissTopic(OPENING);
    openShared(workspace, shared);
    return true;
  } catch (error) {
    reportOpening(errorText(error));
    return false;
  }
}
