// Opens what the page was loaded with: a report's contract, the file of `townclock serve`, or a share link.
import { errorText } from "../../views/labels.js";
import { engine } from "../engine/client.js";
import { notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { fromBase64, fromFragment } from "../state/share-link.js";
import { contentOf } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";

async function follow(workspace: Workspace, name: string, bytes: Uint8Array): Promise<Session> {
  const { text, problem } = await engine.call("decode", bytes);
  if (problem) notify(`${name}, ${problem}`, { persistent: true });
  return workspace.follow(name, text ?? "");
}

/** Opens the file of `townclock serve FILE`, and reloads it whenever it is saved. */
async function followServed(workspace: Workspace, name: string): Promise<void> {
  const fetchFile = async (): Promise<Session | undefined> => {
    try {
      const response = await fetch("./contract", { cache: "no-store" });
      if (!response.ok) throw new Error(await response.text());
      return await follow(workspace, name, new Uint8Array(await response.arrayBuffer()));
    } catch (error) {
      notify(`${name} could not be read. ${errorText(error)}`, { persistent: true });
    }
  };
  let latest = fetchFile();
  // Fetches are chained, so that a slow response never overwrites a newer one.
  const refresh = (): void => {
    latest = latest.then(fetchFile);
  };
  const session = await latest;
  if (session) workspace.show(session);
  // A save may be missed while the stream is down, so each reconnection also refreshes.
  Object.assign(new EventSource("./changes"), { onopen: refresh, onmessage: refresh });
}

function openLink(workspace: Workspace): void {
  try {
    const shared = fromFragment(location.hash);
    if (!shared) return;
    workspace.open(shared.name, contentOf("contract", [{ path: shared.name, text: shared.contract }]), shared);
    // Drop the fragment: the tab is stored now, and a reload should not reset it to the link's state.
    history.replaceState(null, "", location.href.split("#")[0]);
  } catch (error) {
    notify(errorText(error), { persistent: true });
  }
}

export async function openStartupFiles(workspace: Workspace): Promise<void> {
  const report: { name: string; base64: string } | null = JSON.parse(
    document.getElementById("townclock-report")?.textContent ?? "null",
  );
  const served = document.querySelector<HTMLMetaElement>('meta[name="townclock-file"]')?.content;
  try {
    if (report) workspace.show(await follow(workspace, report.name, fromBase64(report.base64)));
    else if (served !== undefined) await followServed(workspace, served);
    else workspace.unfollow();
  } catch (error) {
    notify(errorText(error), { persistent: true });
  }
  openLink(workspace);
  addEventListener("hashchange", () => openLink(workspace));
}
