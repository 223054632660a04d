import encodedModule from "#generated/player-wasm.js";
import { instantiate } from "./module.js";
import { createPlayer } from "./player.js";
import type { Player } from "./types/townclock.js";

/** Starts the small engine that the embed carries: the same core, linked with only the calls of a `Player`. */
export async function loadPlayer(): Promise<Player> {
  return createPlayer(await instantiate(encodedModule));
}
