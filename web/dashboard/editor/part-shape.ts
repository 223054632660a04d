// Where in a contract the top of an included file stands, so that completion offers the keys that fit there.
import { type JSONPath, parse } from "jsonc-parser";
import { normalizeKey } from "./json-keys.js";
import { keysAt } from "./schema.js";

const CONTRACT: JSONPath = [];
const NPC: JSONPath = ["npcs", 0];
const SCHEDULE: JSONPath = [...NPC, "schedule"];
/** The lists whose records a DataTable's rows can be. */
const LISTS: JSONPath[] = [
  [...SCHEDULE, "blocks"],
  [...SCHEDULE, "variants"],
  ...[
    "npcs",
    "routines",
    "locations",
    "waypoints",
    "routes",
    "weatherRules",
    "activities",
    "variables",
    "weatherTypes",
    "expectations",
    "scenarios",
  ].map((key) => [key]),
];

function keysOf(value: unknown): string[] {
  return value && typeof value === "object" ? Object.keys(value).map(normalizeKey) : [];
}

function listOf(rows: readonly unknown[]): JSONPath {
  const keys = new Set(rows.slice(0, 20).flatMap(keysOf));
  const fit = (list: JSONPath): number => keysAt([...list, 0]).filter((key) => keys.has(normalizeKey(key))).length;
  return LISTS.reduce((best, list) => (fit(list) > fit(best) ? list : best));
}

/** The best first. There are several while the file could still become any of them. */
export function placesOfFile(text: string, isRoot: boolean): JSONPath[] {
  const value: unknown = parse(text);
  if (Array.isArray(value)) return [listOf(value)];
  if (isRoot) return [CONTRACT];
  const keys = keysOf(value);
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.includes(key));
  if (has("schedule", "entity")) return [NPC];
  if (has("npcid")) return has("blocks") ? [SCHEDULE, NPC] : [NPC, SCHEDULE];
  return keys.some(Boolean) ? [CONTRACT] : [CONTRACT, NPC];
}
