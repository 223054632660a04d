// A result's positions are in the files that it was worked out from, which the tab may since have left behind.
import type { SourcePosition } from "../../../wasm/api/index.js";
import type { Engine } from "../engine/client.js";
import { carryCell } from "../table/carry-cell.js";
import { cellsOf } from "../table/cells.js";
import { carryPosition } from "./carry-position.js";
import { type Contract, contractOf, fileIn, modFilesOf } from "./contract.js";
import { notify } from "./notices.js";
import type { Session } from "./session.js";
import { type Content, isSameFile, type TownFile } from "./sources.js";

/** A tab's files at one time. */
export interface Version {
  content: Content;
  /** The files themselves, or the contract that was imported from a mod. */
  contract: Contract;
}

/** A run keeps only its contract, which is all that its positions refer to. */
export type Texts = Pick<Version, "contract"> & Partial<Version>;

export async function versionOf(engine: Engine, content: Content): Promise<Version> {
  if (content.kind === "contract") return { content, contract: contractOf(content) };
  return { content, contract: (await engine.call("importMod", modFilesOf(content))).contract ?? "" };
}

/** The file that a position names: one of a town's or of a mod's. With no path, the contract itself. */
export function fileOf({ content, contract }: Texts, path: string | undefined): TownFile | undefined {
  return path && content ? content.sources.find((source) => source.path === path) : fileIn(contract, path);
}

/** Where what stood at a position of one version is in another. Undefined if it is gone. */
export async function carried(at: SourcePosition, from: Texts, to: Texts): Promise<SourcePosition | undefined> {
  const [before, after] = [fileOf(from, at.file), fileOf(to, at.file)];
  if (!before || !after) return;
  if (isSameFile(before, after)) return at;
  if (at.sheet !== undefined) return carryCell(at, await cellsOf(before), await cellsOf(after));
  const position = carryPosition(at, before.text, after.text);
  return position && { ...position, file: at.file };
}

/** Shows what stood at a position of `version`, wherever it is now. If it is gone, says so. */
export function showSourceOf(session: Session, version: Texts, at: SourcePosition, { takesFocus = true } = {}): void {
  void carried(at, version, session).then((position) => {
    if (position) session.showSource(position, { takesFocus });
    else notify("The text has changed, and the place that this points to cannot be found in it.");
  });
}
