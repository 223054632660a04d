import { engine } from "../engine/client.js";
import type { FollowedFile, Following } from "../state/following.js";

/** Decodes a served file or a report's contract, and gives it to its tab. Throws for one that is too large. */
export async function loadFollowed(following: Following, file: FollowedFile, bytes: Uint8Array): Promise<void> {
  const { text, issue } = await engine.call("decode", bytes);
  if (text === null) throw new Error(`${file.name}: ${issue?.message}`);
  following.load(file, issue ? { path: file.name, text, bytes } : { path: file.name, text });
}
