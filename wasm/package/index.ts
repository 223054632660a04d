/** The package's entry point: the engine and the readers of tables and maps, built into one script. */

import { townConverter } from "../api/arguments.js";
import { instantiate } from "../api/module.js";
import { createTownclock } from "../api/townclock.js";
import type { Townclock } from "../api/types/townclock.js";
import { unpackModule } from "../api/unpack-module.js";
import { logWithCells, withCells } from "./with-cells.js";
import { filePreparer } from "./with-maps.js";

export type * from "../api/package-types.js";

/** The WebAssembly, gzipped and in base 85. wasm/vite.config.ts fills it in. */
declare const PACKED_MODULE: string;

/** Starts an engine with its own memory. The WebAssembly is inside this script, so nothing is fetched. */
export async function load(): Promise<Townclock> {
  const toTown = townConverter((part) => withCells(part, townclock.decode));
  const prepareFiles = filePreparer((bytes, options) => townclock.decode(bytes, options));
  const townclock: Townclock = createTownclock(
    await instantiate(PACKED_MODULE, unpackModule),
    toTown,
    prepareFiles,
    (log) => logWithCells(log, townclock.decode),
  );
  return townclock;
}
