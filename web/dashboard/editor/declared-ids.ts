// The ids that completion offers. They come from the text as it is now, even while that is not yet JSON.
import { type JSONPath, type Node, parse } from "jsonc-parser";
import type { Description, Townclock, VariableDescription } from "../../../wasm/api/index.js";
import type { TownInput } from "../engine/town-reader.js";
import type { TextFile } from "../state/sources.js";
import { holdsVariables, nodeAt, nodeBelow, normalizeKey } from "./json-keys.js";
import { valuesAt } from "./schema.js";

/** A value to offer, and a short description of it. */
export type Suggestion = [value: unknown, detail?: string | null];

/** The variable whose value, list of values or bound is at `path`. */
function variableAt(path: JSONPath, { variables }: Description): VariableDescription | undefined {
  const at = path.findLastIndex((_, index) => holdsVariables(path.slice(0, index)));
  return variables.find(({ variableId }) => variableId === path[at]);
}

/** The ids declared in the contract that are valid at `path`. */
function idsAt(path: JSONPath, description: Description): Suggestion[] {
  const { places, npcs, activities, flags, calendar } = description;
  const keys = path.filter((step) => typeof step === "string").map(normalizeKey);
  const key = keys.at(-1) ?? "";
  const named = (names: readonly string[] = []): Suggestion[] => names.map((name) => [name]);
  const variable = variableAt(path, description);
  if (variable) return variable.values.map((value) => [value]);
  if (/locationids?$/.test(key) || key === "from" || key === "to") {
    const fitting = /locationids?$/.test(key) ? places.filter((place) => place.bindingType) : places;
    return fitting.map((place) => [place.locationId, place.name ?? place.bindingType]);
  }
  if (keys.at(-2) === "places") return idsAt(["locationId"], description);
  if (/npcids?$/.test(key)) return npcs.map((npc) => [npc.npcId, npc.name]);
  if (key === "npctag") return named(npcs.flatMap(({ tags }) => tags));
  if (key === "area") return named(places.flatMap(({ area }) => area ?? []));
  if (key === "blockid" && keys.includes("picks"))
    return named(
      npcs.flatMap(({ blocks }) => blocks.flatMap(({ pick, blockId }) => (pick === "Random" && blockId) || [])),
    );
  if (keys[0] !== "weathertypes" && valuesAt(path).includes("Sunny"))
    return [
      ...valuesAt(path).map((type): Suggestion => [type]),
      ...description.weatherTypes.map(({ weatherType, like }): Suggestion => [weatherType, `like ${like}`]),
    ];
  if (/^activity(type)?$|.activities$/.test(key) || (key === "activities" && keys.includes("expectations")))
    return named(activities);
  if (key.endsWith("flags")) return named(flags);
  if (key === "days" && keys.at(-2) !== "scenarios") return named(calendar?.weekdays);
  if (key === "seasons") return named(calendar?.seasons);
  const variantsOf = (owners: Description["npcs"]): Suggestion[] =>
    owners.flatMap((npc) => npc.variants.map((variant): Suggestion => [variant.variantId]));
  if (keys.at(-2) === "variants") {
    // A scenario's `variants` is keyed by NPC id.
    const npcId = path.findLast((step) => typeof step === "string");
    return variantsOf(npcs.filter((npc) => npc.npcId === npcId));
  }
  return key === "variantid" ? variantsOf(npcs) : [];
}

/** A description names only the routines that someone follows. */
function routineIdsIn(text: string): string[] {
  const routines = /routines/i.test(text) ? nodeAt(text, ["routines"]) : undefined;
  const idOf = (item: Node): Node | undefined =>
    item.type === "property" ? item.children?.[0] : nodeBelow(item, ["routineId"]);
  return (routines?.children ?? []).flatMap((item) => idOf(item)?.value ?? []);
}

/** `text` stands in for the file at `filePath`, or for the whole contract if that is one file. The only keys that are ids are those of variables. */
export function declaredIds(
  engine: Townclock,
  contract: TownInput,
  { path: filePath, text }: TextFile,
  path: JSONPath,
  isAtKey = false,
): Suggestion[] {
  // This parser reads past a syntax error, where the core stops.
  const content = JSON.stringify(parse(text) ?? null);
  const town =
    typeof contract === "string"
      ? content
      : contract.map((part) => (part.path === filePath ? { ...part, content } : part));
  if (isAtKey) return engine.describe(town).variables.map(({ variableId, values }) => [variableId, values.join(", ")]);
  if (normalizeKey(`${path.at(-1)}`) !== "routineid") return idsAt(path, engine.describe(town));
  const texts = typeof town === "string" ? [town] : town.map((part) => part.content);
  const followed = engine.describe(town).npcs.flatMap(({ routineId }) => routineId ?? []);
  const ids = [...texts.flatMap((own) => (typeof own === "string" ? routineIdsIn(own) : [])), ...followed];
  return [...new Set(ids)].map((id) => [id]);
}
