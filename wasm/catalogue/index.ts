import { BINDING } from "./binding.js";
import type { Entry, Family } from "./entry.js";
import { INTERRUPTION } from "./interruption.js";
import { PLAN } from "./plan.js";
import { READING } from "./reading.js";
import { RUN } from "./run.js";
import { SNAPSHOT } from "./snapshot.js";
import { STARDEW } from "./stardew.js";
import { VERIFY } from "./verify.js";
import { WEATHER } from "./weather.js";

export type { Entry, Example, Family } from "./entry.js";

export const FAMILIES: readonly Family[] = [
  READING,
  BINDING,
  PLAN,
  WEATHER,
  INTERRUPTION,
  RUN,
  VERIFY,
  SNAPSHOT,
  STARDEW,
];

/** Every issue code. */
export const CATALOGUE: readonly Entry[] = FAMILIES.flatMap(({ entries }) => entries);

export function findEntry(code: string): Entry | undefined {
  return CATALOGUE.find((entry) => entry.code === code);
}
