// Starts the small engine that the embed carries: the same core, linked with only the calls of a `Player`.
import { fromBase64, instantiate } from "../../wasm/api/module.js";
import { createPlayer } from "../../wasm/api/player.js";
import type { Player } from "../../wasm/api/types/townclock.js";

/** The WebAssembly, gzipped and in base64. web/vite.config.ts fills it in. */
declare const PACKED_PLAYER: string;

async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function loadPlayer(): Promise<Player> {
  return createPlayer(await instantiate(PACKED_PLAYER, unpack));
}
