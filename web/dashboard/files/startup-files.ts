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

/** Opens the file of `townclock serve FILE`, and takes it again at each save. */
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
  // One after another, so that a slow answer never lands on top of a newer one.
  const refresh = (): void => {
    latest = latest.then(fetchFile);
  };
  const session = await latest;
  if (session) workspace.show(session);
  // A save may be missed while the stream is down, so each connection counts as one.
  Object.assign(new EventSource("./changes"), { onopen: refresh, onmessage: refresh });
}

function openLink(workspace: Workspace): void {
  try {
    const shared = fromFragment(location.hash);
    if (!shared) return;
    workspace.open(shared.name, contentOf("contract", [{ path: shared.name, text: shared.contract }]), shared);
    // The tab is saved from here on, and a reload should not take it back to the link's moment.
    history.replaceState(null, "", location.href.split("#")[0]);
  } catch (error) {
    notify(errorText(error), { persistent: true });
  }
}

/** Opens what the page came with: a report's contract, a served file, or a share link. */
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
