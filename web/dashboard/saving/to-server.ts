// Saves through `townclock serve --write`.
import type { FileToSave, SaveRequest, SaveResult } from "../../../wasm/api/sent-town.js";
import { bytesOf, originalBytesOf } from "../files/encode.js";
import { toBase64 } from "../state/packed-files.js";
import type { Session } from "../state/session.js";
import type { Source } from "../state/sources.js";

/** Asked for at each save, since a server that was started again has another, or none. */
export async function fetchToken(): Promise<{ token: string } | "read-only" | "stopped"> {
  const response = await fetch("./token", { cache: "no-store" }).catch(() => undefined);
  if (!response) return "stopped";
  return response.ok ? response.json() : "read-only";
}

async function fileToSave(source: Source): Promise<FileToSave> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", originalBytesOf(source) as BufferSource));
  const replaces = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { path: source.path, base64: toBase64(bytesOf(source)), replaces };
}

export async function writeToServer(
  token: string,
  { id, work }: Session,
  sources: readonly Source[],
): Promise<SaveResult> {
  const request: SaveRequest = { town: `${work.origin}`, tabId: id, files: await Promise.all(sources.map(fileToSave)) };
  const response = await fetch("./save", {
    method: "POST",
    headers: { "Content-Type": "application/json", "Townclock-Token": token },
    body: JSON.stringify(request),
  }).catch(() => undefined);
  if (!response) throw new Error("The server did not answer.");
  if (response.headers.get("Content-Type") !== "application/json") throw new Error(await response.text());
  return response.json();
}
