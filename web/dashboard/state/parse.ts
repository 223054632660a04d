// Reads a tab's files as a contract, or imports them as a mod.
import type { Description, ImportResult, Issue } from "../../../wasm/api/index.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { engine } from "../engine/client.js";
import { type Contract, contractOf, modFilesOf } from "./contract.js";
import { type Content, isInParts, isUndecoded, type Source } from "./sources.js";

export interface ParsedContent {
  content: Content;
  /** What the text was read as. It differs from the content's own kind when a lone file has become the other kind. */
  kind: Content["kind"];
  /** The tab's files, or the contract that was imported from its mod. */
  contract: Contract;
  /** The paths of the root and of the files that it includes. For a mod, of all its files. */
  included: ReadonlySet<string>;
  imported: ImportResult | null;
  description: Description;
  /** Why the command would refuse a file's bytes. The page plays the text that stands in for them. */
  encodingIssues: Issue[];
}

async function encodingIssuesOf(content: Content, { path, bytes = new Uint8Array() }: Source): Promise<Issue[]> {
  // The core's advice for a table says how a spreadsheet saves UTF-8.
  if (isTable(path)) return engine.call("tableIssues", path, bytes);
  const { issue } = await engine.call("decode", bytes);
  return issue ? [{ ...issue, ...(isInParts(content) && { file: path }) }] : [];
}

async function parseAs(kind: Content["kind"], content: Content): Promise<ParsedContent> {
  const { sources } = content;
  const imported = kind === "stardew" ? await engine.call("importMod", modFilesOf(content)) : null;
  const contract = imported ? (imported.contract ?? "") : contractOf(content);
  const included = new Set(
    typeof contract === "string" ? sources.map(({ path }) => path) : await engine.call("pathsOf", contract),
  );
  const undecoded = imported ? [] : sources.filter((source) => isUndecoded(source) && included.has(source.path));
  const encodingIssues = (await Promise.all(undecoded.map((source) => encodingIssuesOf(content, source)))).flat();
  const description = await engine.call("describe", contract);
  return { content, kind, contract, included, imported, encodingIssues, description };
}

export async function parseContent(content: Content): Promise<ParsedContent> {
  const parsed = await parseAs(content.kind, content);
  if (parsed.description.calendar || content.sources.length > 1 || isInParts(content)) return parsed;
  const other = await parseAs(content.kind === "contract" ? "stardew" : "contract", content);
  return other.description.calendar ? other : parsed;
}
