// Reads the bytes of the files that a user picks, and has them decoded.

import { isMapFile } from "../../../wasm/maps/is-map.js";
import { engine } from "../engine/client.js";
import type { DecodedFiles } from "../engine/decode-files.js";
import { dismissTopic } from "../state/notices.js";
import { baseName, byPath, isJsonLines } from "../state/paths.js";
import { OPENING, reportOpening } from "./opening-notices.js";
import type { PickedFile } from "./pick.js";

export interface LogFile {
  path: string;
  /** A copy, because a game may go on writing to its log. */
  file: Blob;
  lastModified: number;
}

const MAX_FILES = 25_000;
const MAX_TOTAL_SIZE = 512 * 2 ** 20;
const TOO_MUCH =
  "The page opens at most 25,000 JSON files, tables and maps, or 512 MiB, at once. Choose the town's own folder.";
/** Asking for a file's size blocks the page while the browser looks at the disk, so only a few are asked at a time. */
const BATCH_SIZE = 50;

const NOTHING_TO_OPEN = "There is no JSON file or table in that folder.";
const ONLY_MAPS =
  "A map cannot be opened by itself. Open its mod's folder, or make a part of a town from it with townclock import tiled.";

const ADVICE_BY_FORMAT: [RegExp, string][] = [
  [/\.(xls[bm]?|f?ods|numbers)$/i, "Save it as .xlsx or as CSV UTF-8."],
  [/\.uasset$/i, "In Unreal, export the DataTable as JSON or CSV."],
  [/\.(zip|7z|rar)$/i, "Unpack it, and open its folder."],
];

function adviceFor(path: string): string | undefined {
  return ADVICE_BY_FORMAT.find(([extension]) => extension.test(path))?.[1];
}

/**
 * Begins an opening, and says which files it leaves unread. Throws for more than the page can hold. Without `as`, each
 * file's content says whether it is a game's log.
 */
export async function readPicked(
  picking: Promise<PickedFile[]>,
  as?: "log" | "town",
): Promise<DecodedFiles & { logs: LogFile[] }> {
  const picked = await picking;
  dismissTopic(OPENING);
  if (picked.length === 0) reportOpening(NOTHING_TO_OPEN);
  else if (picked.every(({ path }) => isMapFile(path))) reportOpening(ONLY_MAPS);
  const refused = picked.find(({ path }) => adviceFor(path));
  if (refused) reportOpening(`${baseName(refused.path)} cannot be opened. ${adviceFor(refused.path)}`);
  const wanted = picked.filter(({ path }) => !adviceFor(path)).sort(byPath);
  if (wanted.length > MAX_FILES) throw new Error(TOO_MUCH);
  const read = async ({ file, ...rest }: PickedFile) => ({ ...rest, bytes: new Uint8Array(await file.arrayBuffer()) });
  const raw = [];
  let size = 0;
  for (let at = 0; at < wanted.length; at += BATCH_SIZE) {
    const batch = wanted.slice(at, at + BATCH_SIZE);
    size = batch.reduce((sum, { file }) => sum + file.size, size);
    if (size > MAX_TOTAL_SIZE) throw new Error(TOO_MUCH);
    raw.push(...(await Promise.all(batch.map(read))));
  }
  if (as === "town") return { ...(await engine.call("decodeFiles", raw)), logs: [] };
  const decoded = as === "log" ? undefined : await engine.call("decodeAllButLogs", raw);
  if (decoded?.logs.size === 0 && picked.every(({ path }) => isJsonLines(path))) reportOpening(NOTHING_TO_OPEN);
  const logs = raw.flatMap(({ path, bytes }, index) =>
    decoded && !decoded.logs.has(path)
      ? []
      : { path, file: new Blob([bytes]), lastModified: wanted[index]?.file.lastModified ?? 0 },
  );
  return { files: [], problems: [], ...decoded, logs };
}
