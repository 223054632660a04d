// A result's lines are those of the text that it was worked out from, which the tab may since have left behind.
import type { Issue, SourcePosition } from "../../../wasm/api/index.js";
import type { Engine } from "../engine/client.js";
import { carryPosition } from "./carry-position.js";
import { notify } from "./notices.js";
import type { Session } from "./session.js";
import { type Content, contractSourceOf } from "./sources.js";

/** A tab's text at one time. */
export interface Version {
  content: Content;
  /** The text itself, or the contract that was imported from a mod. */
  contract: string;
}

/** A position in a contract, or in one of a mod's files. */
export type FilePosition = SourcePosition & Pick<Issue, "file">;

/** A run keeps only its contract, which is all that its positions refer to. */
export type Texts = Pick<Version, "contract"> & Partial<Version>;

export async function versionOf(engine: Engine, content: Content): Promise<Version> {
  const source = contractSourceOf(content);
  const contract = typeof source === "string" ? source : (await engine.call("importMod", source)).contract;
  return { content, contract: contract ?? "" };
}

function textOf({ content, contract }: Texts, file: string | undefined): string {
  return (file ? content?.sources.find(({ path }) => path === file)?.text : contract) ?? "";
}

/** Shows what stood at a position of `version`, wherever it is now. If it is gone, says so. */
export function showSourceOf(session: Session, version: Texts, at: FilePosition, { takesFocus = true } = {}): void {
  const { file } = at;
  const position = carryPosition(at, textOf(version, file), textOf(session, file));
  if (position) session.showSource({ ...position, ...(file && { file }) }, { takesFocus });
  else notify("The text has changed, and the place that this points to cannot be found in it.");
}
