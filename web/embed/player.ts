// Starts the small engine that the embed carries: the same core, linked with only the calls of a `Player`.
import { instantiate } from "../../wasm/api/module.js";
import { createPlayer } from "../../wasm/api/player.js";
import type { Player } from "../../wasm/api/types/townclock.js";
import { unpackModule } from "../../wasm/api/unpack-module.js";

/** The WebAssembly, gzipped and in base 85. web/vite.config.ts fills it in. */
declare const PACKED_PLAYER: string;

export async function loadPlayer(): Promise<Player> {
  return createPlayer(await instantiate(PACKED_PLAYER, unpackModule));
}
