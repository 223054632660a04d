import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect } from "vitest";

export const HEADER = "core/include/townclock.h";
export const VERSION = JSON.parse(readFileSync("package.json", "utf8")).version;
export const STRICT = "-Wall -Wextra -Wpedantic -Werror";

/** A folder for one file's tests, and a shell in it where $ROOT is the checkout. A failure rejects with its output. */
export function workspace() {
  const folder = join(tmpdir(), `townclock-${randomUUID()}`);
  beforeAll(() => mkdirSync(folder));
  afterAll(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, MAKEFLAGS: "", ROOT: resolve("."), PKG_CONFIG_PATH: join(folder, "lib/pkgconfig") };
  const shell = async (command) => (await promisify(execFile)("sh", ["-ec", command], { cwd: folder, env })).stdout;
  return { folder, shell };
}

export const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
export const codeOf = (header) => readFileSync(header, "utf8").replace(/\/\*.*?\*\//gs, "");

/** Every function that the header declares, whether or not it has TC_API. */
export const publicFunctions = () => captures(codeOf(HEADER), /\b(tc_\w+)\(/g).sort();

/** What examples/game-loop prints of Mara's day in Millbrook. */
export function expectMarasDay(day) {
  expect(day).toMatch(/12:00 Interrupt +chapel.*\n12:05 Interrupt +- +Behavior.Schedule.CombatInterrupt\n/);
  expect(day).toMatch(/14:00 Resume +forge/);
}
