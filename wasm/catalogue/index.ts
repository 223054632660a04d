/** The explanation and example of each issue code, for `explain`, SARIF, the dashboard and docs/issue-codes.md. */
import { BINDING } from "./binding.js";
import { EDIT } from "./edit.js";
import type { Category, Entry } from "./entry.js";
import { INTERRUPTION } from "./interruption.js";
import { LOG } from "./log.js";
import { MAPS } from "./maps.js";
import { PARTS } from "./parts.js";
import { PLAN } from "./plan.js";
import { READING } from "./reading.js";
import { RUN } from "./run.js";
import { SNAPSHOT } from "./snapshot.js";
import { STARDEW } from "./stardew.js";
import { STARDEW_MAPS } from "./stardew-maps.js";
import { VERIFY } from "./verify.js";
import { WEATHER } from "./weather.js";

export type { Category, Entry, Example } from "./entry.js";

export const CATEGORIES: readonly Category[] = [
  READING,
  PARTS,
  BINDING,
  PLAN,
  WEATHER,
  INTERRUPTION,
  RUN,
  VERIFY,
  LOG,
  SNAPSHOT,
  EDIT,
  MAPS,
  STARDEW,
  STARDEW_MAPS,
];

/** Every issue code. */
export const CATALOGUE: readonly Entry[] = CATEGORIES.flatMap(({ entries }) => entries);

export function findEntry(code: string): Entry | undefined {
  return CATALOGUE.find((entry) => entry.code === code);
}
