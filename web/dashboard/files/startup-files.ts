// Opens what the page was loaded with: a report's contract, the file of `townclock serve`, or a share link.
import type { SentTown } from "../../../wasm/api/sent-town.js";
import { errorText } from "../../views/labels.js";
import type { Following } from "../state/following.js";
import type { Workspace } from "../state/workspace.js";
import { decodeSent } from "./followed-text.js";
import { openLink } from "./open-link.js";
import { reportOpening } from "./opening-notices.js";
import { followServed } from "./served-file.js";

function isReload(): boolean {
  return (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "reload";
}

async function startFollowing(following: Following): Promise<void> {
  const report: SentTown | null = JSON.parse(document.getElementById("townclock-report")?.textContent ?? "null");
  if (report) following.load({ name: report.name, origin: report.name }, await decodeSent(report));
  else if (document.querySelector('meta[name="townclock-file"]')) await followServed(following);
  else following.setFile(undefined);
}

function openOwnLink(workspace: Workspace): void {
  // The tab is stored now, and a reload should not take it back to the link's moment.
  if (openLink(workspace, location.hash)) history.replaceState(null, "", location.href.split("#")[0]);
}

export async function openStartupFiles(workspace: Workspace, following: Following): Promise<void> {
  const stored = workspace.sessions;
  await startFollowing(following).catch((error) => reportOpening(errorText(error)));
  const { session } = following;
  if (session && !(isReload() && stored.includes(session))) workspace.show(session);
  openOwnLink(workspace);
  addEventListener("hashchange", () => openOwnLink(workspace));
}
