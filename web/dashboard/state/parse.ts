// Reads a tab's text as a contract, or imports it as a mod.
import type { Description, ImportResult, Issue } from "../../../wasm/api/index.js";
import { engine } from "../engine/client.js";
import { type Content, contractSourceOf } from "./sources.js";

export interface ParsedContent {
  content: Content;
  /** What the text was read as. It differs from the content's own kind when a lone file has become the other kind. */
  kind: Content["kind"];
  /** The tab's text, or the contract that was imported from its mod. */
  contract: string;
  imported: ImportResult | null;
  description: Description;
  /** Why the command would refuse the contract's bytes. The page plays the text that stands in for them. */
  encodingIssue: Issue | null;
}

async function parseAs(kind: Content["kind"], content: Content): Promise<ParsedContent> {
  const source = contractSourceOf({ ...content, kind });
  const imported = typeof source === "string" ? null : await engine.call("importMod", source);
  const contract = typeof source === "string" ? source : (imported?.contract ?? "");
  const bytes = imported ? undefined : content.sources[0]?.bytes;
  const encodingIssue = bytes ? (await engine.call("decode", bytes)).issue : null;
  return { content, kind, contract, imported, encodingIssue, description: await engine.call("describe", contract) };
}

export async function parseContent(content: Content): Promise<ParsedContent> {
  const parsed = await parseAs(content.kind, content);
  if (parsed.description.calendar || content.sources.length > 1) return parsed;
  const other = await parseAs(content.kind === "contract" ? "stardew" : "contract", content);
  return other.description.calendar ? other : parsed;
}
