// Saves a tab's files to the disk: one, several in a zip, or a town as one contract.
import { zipSync } from "fflate";
import { isTable } from "../../../wasm/tables/is-table.js";
import { errorText, pluralize } from "../../views/labels.js";
import { engine } from "../engine/client.js";
import { stem } from "../state/names.js";
import { notify } from "../state/notices.js";
import { baseName } from "../state/paths.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { type Content, filesOf, isSourceEdited, isUndecoded, type Source } from "../state/sources.js";
import { bytesOf } from "./encode.js";

/** Long enough for any browser to have started the download. */
const OBJECT_URL_LIFETIME_MS = 60_000;

export function download(name: string, content: string | Uint8Array): void {
  // With any other type, a browser may add an extension of its own to the name.
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}

/** The name of the tab's one file, or of its imported contract. */
export function contractName({ name, content }: Session): string {
  if (content.kind === "stardew") return `${stem(name)}.contract.json`;
  const { path = "" } = content.sources[0] ?? {};
  // A table is known by its extension, whatever the tab is called.
  if (isTable(path)) return stem(name) + path.slice(path.lastIndexOf("."));
  return stem(name) === name || isTable(name) ? `${name}.json` : name;
}

export function downloadSource(source: Source): void {
  download(baseName(source.path), bytesOf(source));
}

export function downloadImportedContract(session: Session): void {
  download(contractName(session), session.analysis.parsed?.imported?.contract ?? "");
}

/** A path from a link could lead anywhere, and unpacking must stay in one folder. */
function pathInZip(path: string): string {
  const steps = path.split(/[/\\]/).filter(Boolean);
  return steps.map((step) => (step === ".." ? "_" : step.replace(/:$/, ""))).join("/");
}

function zipOf(sources: readonly Source[]): Uint8Array {
  return zipSync(Object.fromEntries(sources.map((source) => [pathInZip(source.path), bytesOf(source)])));
}

/** Files keep their own names, and several go in a zip with their folders. */
export function downloadSources({ name }: Session, sources: readonly Source[]): void {
  const [only] = sources;
  if (only && sources.length === 1) downloadSource(only);
  else download(`${stem(name)}.zip`, zipOf(sources));
}

/** Those that were edited, or all if none was. */
function modFilesToDownload({ sources }: Content): readonly Source[] {
  return sources.some(isSourceEdited) ? sources.filter(isSourceEdited) : sources;
}

export function downloadHint({ content }: Session): string {
  if (content.kind === "contract") return "Download the contract, comments and all";
  const sources = modFilesToDownload(content);
  return `Download ${pluralize(sources.length, sources.some(isSourceEdited) ? "edited file" : "JSON file")} of this mod`;
}

/** A town in one file goes under its tab's name. */
export function downloadTab(session: Session): void {
  const { content } = session;
  const files = content.kind === "contract" ? filesOf(content) : modFilesToDownload(content);
  const [only] = files;
  if (content.kind === "contract" && only && files.length === 1) download(contractName(session), bytesOf(only));
  else downloadSources(session, files);
}

export async function downloadBundle(session: Session): Promise<void> {
  const { content, name } = session;
  const undecoded = content.sources.find((file) => isUndecoded(file) && session.analysis.included?.has(file.path));
  if (undecoded && !session.requireDecoded(undecoded.path)) return;
  try {
    const { contract } = await engine.call("bundle", session.contract);
    if (contract !== null) return download(`${stem(name)}.bundle.json`, contract);
    notify("A town with errors cannot be written as one contract. See Issues.", {
      holds: () => session.content === content,
    });
    setState(session.panels, { review: "issues" });
  } catch (error) {
    notify(`The contract was not written. ${errorText(error)}`);
  }
}
