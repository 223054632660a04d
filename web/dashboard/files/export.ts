// The ways to get work out of the page: download, copy and share link.
import { notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { toFragment } from "../state/share-link.js";
import { stem } from "../state/sources.js";

/** Long enough for any browser to have started the download. */
const OBJECT_URL_LIFETIME_MS = 60_000;
/** Chromium's limit on a URL's length. */
const MAX_LINK_LENGTH = 2 * 2 ** 20;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}

export function contractName({ name, content }: Session): string {
  return content.kind === "contract" ? name : `${stem(name)}.contract.json`;
}

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation);
  } catch {
    const action = { label: "Download it", run: (): void => download("townclock.txt", text) };
    notify("The browser does not let this page copy.", { persistent: true, action });
  }
}

export function share(session: Session): void {
  const fragment = toFragment({ name: contractName(session), contract: session.contract, ...session.viewState });
  const link = location.href.split("#")[0] + fragment;
  if (link.length <= MAX_LINK_LENGTH)
    void copy(link, "Link copied. It holds the contract and this moment; nothing was uploaded.");
  else
    notify("This contract is too large for a link. Download it, or send a file from townclock report.", {
      persistent: true,
    });
}
