// What a file is by itself, which decides whether it opens alone or belongs with others.
import type { Townclock } from "../../../wasm/api/index.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { topLevelKeys } from "../editor/json-keys.js";
import { baseName, ROOT_NAME } from "../state/paths.js";
import { holdsOnlyRows, type TownFile } from "../state/sources.js";
import type { TownReader } from "./town-reader.js";

/**
 * `whole`: a list of NPCs with their places. `npc`: one NPC with its places. `npcs`: NPCs whose places are elsewhere.
 * `broken`: too broken to tell. `table`: rows of NPCs or their blocks. `part` and `other` are the core's roles.
 */
export type FileKind = "whole" | "npc" | "npcs" | "broken" | "table" | "part" | "other";

export function isRoot(engine: Townclock, { path, text }: TownFile): boolean {
  if (baseName(path) === ROOT_NAME) return true;
  // Other tools' files have an "include" too.
  const mayInclude = !isTable(path) && /include/i.test(text) && topLevelKeys(text).includes("include");
  return mayInclude && engine.roleOf({ path, content: text }).role !== "other";
}

export async function kindOfFile(engine: Townclock, reader: TownReader, file: TownFile): Promise<FileKind> {
  const { role } = engine.roleOf(await reader.partOf(file));
  if (role !== "town") return role;
  if (holdsOnlyRows(file)) return "table";
  const { npcs, places } = engine.describe(file.text);
  const isList = topLevelKeys(file.text).includes("npcs");
  if (npcs.length === 0) return isList ? "whole" : "broken";
  if (places.length === 0) return "npcs";
  return isList ? "whole" : "npc";
}
