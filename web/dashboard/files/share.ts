// Copies a share link, or any other text.
import { notify } from "../state/notices.js";
import { packFile } from "../state/packed-files.js";
import type { Session } from "../state/session.js";
import { type Shared, toFragment } from "../state/share-link.js";
import { isInParts, type Source } from "../state/sources.js";
import { contractName, download } from "./download.js";

/** Chromium's limit on a URL's length. */
const MAX_LINK_LENGTH = 2 * 2 ** 20;

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation);
  } catch {
    const action = { label: "Download it", run: (): void => download("townclock.txt", text) };
    notify("The browser does not let this page copy.", { persistent: true, action });
  }
}

/** Other files of the town's folder are nobody else's business. */
function sharedSources({ content, analysis }: Session): Source[] {
  if (content.kind !== "contract") return [];
  return content.sources.filter(({ path }, index) => index === 0 || analysis.included?.has(path));
}

function sharedTown(session: Session): Pick<Shared, "name" | "contract" | "files"> {
  const { contract, content, name } = session;
  if (typeof contract === "string") return { name: contractName(session), contract };
  return { name, contract: content.sources[0]?.text ?? "", files: sharedSources(session).map(packFile) };
}

/** The link holds what is on screen, which is a plain day where the selected scenario does not fit. */
function linkTo(session: Session): string {
  const { whatIf, refusal, scenario } = session;
  const { npcId, minute } = session.viewState;
  const fragment = toFragment({
    ...sharedTown(session),
    scenario: refusal ? null : scenario,
    whatIf: whatIf && { name: whatIf.name, draft: whatIf.draft },
    npcId,
    minute,
  });
  return location.href.split("#")[0] + fragment;
}

export function share(session: Session): void {
  const { content } = session;
  // Which files are included is known only once the last edit has been read.
  if (isInParts(content) && session.analysis.isBusy) {
    session.whenRead(() => share(session));
    return;
  }
  if (sharedSources(session).some(({ path }) => !session.requireDecoded(path))) return;
  const refuse = (text: string): void =>
    notify(text, { persistent: true, holds: () => session.content === content && session.work.closedAt === null });
  const link = linkTo(session);
  if (content.kind === "stardew" && !session.contract) refuse("There is no contract to share until the mod imports.");
  else if (link.length > MAX_LINK_LENGTH)
    refuse("This contract is too large for a link. Download it, or send a file from townclock report.");
  else
    void copy(
      link,
      `Link copied. It holds the contract and this moment${session.work.log ? ", but not the log" : ""}; nothing was uploaded.`,
    );
}
