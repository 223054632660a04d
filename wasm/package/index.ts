/** The package's entry point: the engine and the readers of tables, built into one script. */

import { townConverter } from "../api/arguments.js";
import { instantiate } from "../api/module.js";
import { createTownclock } from "../api/townclock.js";
import type { Townclock } from "../api/types/townclock.js";
import { unpackModule } from "../api/unpack-module.js";
import { withCells } from "./with-cells.js";

export type * from "../api/package-types.js";

/** The WebAssembly, gzipped and in base64. wasm/vite.config.ts fills it in. */
declare const PACKED_MODULE: string;

/** Starts an engine with its own memory. The WebAssembly is inside this script, so nothing is fetched. */
export async function load(): Promise<Townclock> {
  const toTown = townConverter((part) => withCells(part, townclock.decode));
  const townclock: Townclock = createTownclock(await instantiate(PACKED_MODULE, unpackModule), toTown);
  return townclock;
}
