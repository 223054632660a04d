/** Checks the options of `verify` and `diff`. The core takes them as numbers, so it cannot see a value of another type. */
import { optionFault } from "./option-faults.js";
import type { SearchOptions, VerifyOptions } from "./types/analysis.js";

const MAX_SHARDS = 2 ** 31 - 1;

/** A message for each wrong option. Null is the same as leaving one out. */
export function searchFaults({ budget, onProgress }: SearchOptions): string[] {
  const faults: string[] = [];
  if (budget != null && !(typeof budget === "number" && budget >= 0))
    faults.push(optionFault("budget", "a number above 0, or 0 for the default", budget));
  if (onProgress != null && typeof onProgress !== "function")
    faults.push(optionFault("onProgress", "a function", onProgress));
  return faults;
}

/** Whether `index` is one of `count` is for the core to say. It takes 0 of 0 as the whole search. */
export function shardFaults({ shard }: VerifyOptions): string[] {
  // `false` is what `isSplit && { index, count }` gives.
  if (shard == null || (shard as unknown) === false) return [];
  if (typeof shard !== "object" || Array.isArray(shard))
    return [optionFault("shard", "an object such as { index: 1, count: 4 }", shard)];
  if (shard.index == null && shard.count == null) return [];
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= MAX_SHARDS;
  return (["index", "count"] as const)
    .filter((key) => !isCount(shard[key]))
    .map((key) => optionFault(`shard.${key}`, "a whole number from 1 to 2,147,483,647", shard[key]));
}
