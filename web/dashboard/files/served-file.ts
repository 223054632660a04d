// Reads the town of `townclock serve` whenever it is saved, and keeps trying while its root or the server is gone.
import type { SentTown } from "../../../wasm/api/sent-town.js";
import { errorText } from "../../views/labels.js";
import { writesDone } from "../saving/write-queue.js";
import type { FollowedFile, Following } from "../state/following.js";
import { originalsOf, wasOpenedFrom } from "../state/sources.js";
import { decodeSent } from "./followed-text.js";

const RECONNECT_MS = 1000;

/** The server may have been started again on another file, so each answer says which file it is of. */
function fileOf({ headers }: Response): FollowedFile | undefined {
  const path = headers.get("Townclock-File");
  if (path === null) return undefined;
  const origin = decodeURIComponent(path);
  return { origin, name: origin.slice(origin.lastIndexOf("/") + 1), isServed: true };
}

/** Returns why the file could not be read, if it could not. */
async function load(following: Following): Promise<string | undefined> {
  const before = following.session?.content;
  const response = await fetch("./town", { cache: "no-store" }).catch(() => undefined);
  if (!response) return "The server has stopped, so saves are not followed. Start townclock serve again.";
  const file = fileOf(response);
  if (!file) return "The server no longer follows a file, so saves are not shown. Start townclock serve with one.";
  if (response.ok) {
    const town: SentTown = await response.json();
    const files = await decodeSent(town);
    await writesDone();
    const now = following.session?.content;
    // This window or another has saved meanwhile, so what was read may be older than what the tab knows.
    if (before && now && !wasOpenedFrom(now, originalsOf(before))) return load(following);
    following.load({ ...file, name: town.name }, files, town.saves);
    return undefined;
  }
  following.setFile(file);
  const cause = response.headers.has("Townclock-Missing")
    ? "was deleted or moved"
    : `cannot be read (${await response.text()})`;
  return `${file.name} ${cause}. It will be followed again when it is next saved.`;
}

async function read(following: Following): Promise<void> {
  following.setProblem(await load(following).catch((error) => `The file could not be read. ${errorText(error)}`));
}

/** Calls `refresh` at each change, and whenever one may have been missed. */
function listen(refresh: () => void): void {
  let stream: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const connect = (): void => {
    clearTimeout(retry);
    stream?.close();
    // A browser allows six connections to a server, so windows out of sight must not hold one each.
    if (document.hidden) return;
    stream = new EventSource("./changes");
    for (const type of ["open", "message", "missing", "error"]) stream.addEventListener(type, refresh);
    // EventSource itself gives up for good on some answers, such as that of a server with no file.
    stream.addEventListener("error", () => {
      stream?.close();
      retry = setTimeout(connect, RECONNECT_MS);
    });
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}

/** Resolves once the file has been read for the first time. */
export async function followServed(following: Following): Promise<void> {
  let latest = read(following);
  await latest;
  // Reads are chained, so that a slow one never overwrites a newer one.
  listen(() => {
    latest = latest.then(() => read(following));
  });
}
