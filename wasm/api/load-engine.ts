import encodedModule from "#generated/townclock-wasm.js";
import { instantiate } from "./module.js";
import { createTownclock } from "./townclock.js";
import type { Townclock } from "./types/townclock.js";

/** Starts the engine without the readers of tables and maps, for callers that load those when needed. */
export async function loadEngine(): Promise<Townclock> {
  return createTownclock(await instantiate(encodedModule));
}
