/** Checks the options of `verify` and `diff`. The core takes them as numbers, so it cannot see a value of another type. */
import type { SearchOptions, VerifyOptions } from "./types/analysis.js";

const MAX_SHARDS = 2 ** 31 - 1;
const MAX_QUOTED_LENGTH = 40;

/** Names any value, without running code of the caller's. */
function describe(value: unknown): string {
  if (typeof value === "string") {
    const shown = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
    return `the text ${JSON.stringify(shown)}`;
  }
  if (value === undefined) return "missing";
  if (value === null || typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  return `a ${typeof value}`;
}

function fault(option: string, wanted: string, value: unknown): string {
  return `The option "${option}" must be ${wanted}, but it is ${describe(value)}.`;
}

/** A message for each wrong option. Null is the same as leaving one out. */
export function searchFaults({ budget, onProgress }: SearchOptions): string[] {
  const faults: string[] = [];
  if (budget != null && !(typeof budget === "number" && budget >= 0))
    faults.push(fault("budget", "a number above 0, or 0 for the default", budget));
  if (onProgress != null && typeof onProgress !== "function")
    faults.push(fault("onProgress", "a function", onProgress));
  return faults;
}

/** Whether `index` is one of `count` is for the core to say. It takes 0 of 0 as the whole search. */
export function shardFaults({ shard }: VerifyOptions): string[] {
  // `false` is what `isSplit && { index, count }` gives.
  if (shard == null || (shard as unknown) === false) return [];
  if (typeof shard !== "object" || Array.isArray(shard))
    return [fault("shard", "an object such as { index: 1, count: 4 }", shard)];
  if (shard.index == null && shard.count == null) return [];
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= MAX_SHARDS;
  return (["index", "count"] as const)
    .filter((key) => !isCount(shard[key]))
    .map((key) => fault(`shard.${key}`, "a whole number from 1 to 2,147,483,647", shard[key]));
}
