/** The package's entry point. */
import encodedModule from "#generated/townclock-wasm.js";
import { instantiate } from "./module.js";
import { createTownclock } from "./townclock.js";
import type { Townclock } from "./types/townclock.js";

export type * from "./types/analysis.js";
export type * from "./types/description.js";
export type * from "./types/evaluation.js";
export type * from "./types/import.js";
export type * from "./types/input.js";
export type * from "./types/issue.js";
export type * from "./types/live.js";
export type * from "./types/parts.js";
export type * from "./types/request.js";
export type * from "./types/simulation.js";
export type { Player, Townclock } from "./types/townclock.js";

/** Starts an engine with its own memory. The WebAssembly is inside this script, so nothing is fetched. */
export async function load(): Promise<Townclock> {
  return createTownclock(await instantiate(encodedModule));
}
