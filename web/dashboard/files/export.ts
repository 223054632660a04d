// The ways to get work out of the page: download, copy and share link.
import { strToU8, zipSync } from "fflate";
import { pluralize } from "../../views/labels.js";
import { stem } from "../state/names.js";
import { notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { toFragment } from "../state/share-link.js";
import { baseName, type Content, isSourceEdited, type Source } from "../state/sources.js";

/** Long enough for any browser to have started the download. */
const OBJECT_URL_LIFETIME_MS = 60_000;
/** Chromium's limit on a URL's length. */
const MAX_LINK_LENGTH = 2 * 2 ** 20;

export function download(name: string, content: string | Uint8Array): void {
  // With any other type, a browser may add an extension of its own to the name.
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}

function bytesOf({ bytes, text }: Source): Uint8Array {
  return bytes ?? strToU8(text);
}

function contractName({ name, content }: Session): string {
  if (content.kind === "stardew") return `${stem(name)}.contract.json`;
  return stem(name) === name ? `${name}.json` : name;
}

export function downloadSource(source: Source): void {
  download(baseName(source.path), bytesOf(source));
}

export function downloadImportedContract(session: Session): void {
  download(contractName(session), session.contract);
}

/** Those that were edited, or all if none was. */
function sourcesToDownload({ sources }: Content): readonly Source[] {
  return sources.some(isSourceEdited) ? sources.filter(isSourceEdited) : sources;
}

export function downloadHint({ content }: Session): string {
  if (content.kind === "contract") return "Download the contract, comments and all";
  const sources = sourcesToDownload(content);
  return `Download ${pluralize(sources.length, sources.some(isSourceEdited) ? "edited file" : "JSON file")} of this mod`;
}

/** A contract under its tab's name. A mod's files keep their own names, and several go in a zip with their folders. */
export function downloadTab(session: Session): void {
  const sources = sourcesToDownload(session.content);
  const [only] = sources;
  if (!only || sources.length > 1) {
    const files = Object.fromEntries(sources.map((source) => [source.path, bytesOf(source)]));
    download(`${stem(session.name)}.zip`, zipSync(files));
  } else if (session.content.kind === "contract") download(contractName(session), bytesOf(only));
  else downloadSource(only);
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

/** The link holds what is on screen, which is a plain day where the selected scenario does not fit. */
function linkTo(session: Session): string {
  const { contract, whatIf, refusal, scenario } = session;
  const { npcId, minute } = session.viewState;
  const fragment = toFragment({
    name: contractName(session),
    contract,
    scenario: refusal ? null : scenario,
    whatIf: whatIf && { name: whatIf.name, draft: whatIf.draft },
    npcId,
    minute,
  });
  return location.href.split("#")[0] + fragment;
}

export function share(session: Session): void {
  const { content } = session;
  const [source] = content.sources;
  if (content.kind === "contract" && source && !session.requireDecoded(source.path)) return;
  const refuse = (text: string): void =>
    notify(text, { persistent: true, holds: () => session.content === content && session.work.closedAt === null });
  const link = linkTo(session);
  if (content.kind === "stardew" && !session.contract) refuse("There is no contract to share until the mod imports.");
  else if (link.length > MAX_LINK_LENGTH)
    refuse("This contract is too large for a link. Download it, or send a file from townclock report.");
  else void copy(link, "Link copied. It holds the contract and this moment; nothing was uploaded.");
}
