/**
 * Does some work again whenever a file or a folder that it looked at changes. Polling paths, unlike a watch on files,
 * survives saves by rename, links, shared folders, and folders that go and come back.
 */

import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Townclock } from "../../api/index.js";
import { statOf } from "../../node/paths.js";
import { isPassedOver, type Visitor } from "../../node/town-folder.js";
import { couldBePart } from "../../tables/is-table.js";
import { isExpected } from "../exit.js";
import { openTown, type Town, type TownOptions } from "./town.js";

const POLL_MS = 100;
/** A town of very many files is polled less often, so that it takes at most a twentieth of a processor. */
const REST_PER_POLL = 20;
/** A save may be several writes, and a checkout many. Work waits for them to end, but not for ever. */
const SETTLE_MS = 30;
const MAX_SETTLING_POLLS = 20;

/** Leaves out editors' swap files and other names that could not matter. */
function listing(folder: string): string {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !isPassedOver(entry.name) && (!entry.isFile() || couldBePart(entry.name)))
      .map(({ name }) => name)
      .join("/");
  } catch {
    return "unreadable";
  }
}

/** Text that changes when the file or the folder does. */
function stampOf(path: string): string {
  const stats = statOf(path);
  if (!stats) return "missing";
  return stats.isDirectory() ? `/${listing(path)}` : `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

/** Brings the stamps up to date, and says whether any differed. */
function restamp(stamps: Map<string, string>): boolean {
  let hasChanged = false;
  for (const [path, before] of stamps) {
    stamps.set(path, stampOf(path));
    hasChanged ||= stamps.get(path) !== before;
  }
  return hasChanged;
}

async function nextChange(stamps: Map<string, string>): Promise<void> {
  for (let start = performance.now(); !restamp(stamps); start = performance.now()) {
    await sleep(Math.max(POLL_MS, (performance.now() - start) * REST_PER_POLL));
  }
  for (let polls = 0; polls < MAX_SETTLING_POLLS; polls++) {
    await sleep(SETTLE_MS);
    if (!restamp(stamps)) return;
  }
}

/** Runs `work` now and after each change. It passes each path to `onVisit` before it looks at it. */
export async function watch(work: (onVisit: Visitor) => Promise<void>): Promise<never> {
  for (;;) {
    const stamps = new Map<string, string>();
    await work((path) => {
      if (!stamps.has(path)) stamps.set(path, stampOf(path));
    });
    await nextChange(stamps);
  }
}

/**
 * Gives `listener` the town now, and again whenever a part changes, comes or goes, or might have. While the town
 * cannot be read, as when its root file is gone, it gets the error that says why.
 */
export function watchTown(
  engine: Townclock,
  operand: string,
  { root }: TownOptions,
  listener: (town: Town | Error) => void,
): Promise<never> {
  return watch(async (onVisit) => {
    const town = await openTown(engine, operand, { root, onVisit }).catch((error: unknown) => {
      if (isExpected(error)) return error;
      throw error;
    });
    listener(town);
  });
}
