import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");
export const BIN = join(ROOT, "dist/cli/townclock.js");
export const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

/** The settings that change the output are cleared, wherever the tests run. */
export const ENV = { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, GITHUB_WORKSPACE: undefined };

export function execute(program, args, { cwd = ROOT, env = {}, input = "" } = {}) {
  const options = { cwd, input, env: { ...ENV, ...env }, encoding: "utf8", maxBuffer: 2 ** 30, timeout: 170_000 };
  const { status, stdout, stderr } = spawnSync(program, args, options);
  return { status, stdout, stderr };
}

export function townclock(args, options) {
  return execute(process.execPath, [BIN, ...args], options);
}

/** Runs a line of sh, in which `townclock` is the built command. */
export function shell(line, options) {
  const definition = 'node=$1 bin=$2; townclock() { "$node" "$bin" "$@"; }';
  return execute("sh", ["-c", `${definition}\n${line}`, "sh", process.execPath, BIN], options);
}

export function townclockJson(args, options) {
  const { status, stdout } = townclock([...args, "--format", "json"], options);
  return { status, result: JSON.parse(stdout) };
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
}

/** A folder of these files, removed when the test ends. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "townclock-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** A valid contract of one NPC, with fields added to it and to its one block. */
export function oneNpcTown(fields = {}, block = {}) {
  const day = { blockId: "day", start: "00:00", end: "24:00", activity: "Idle", locationId: "hut", ...block };
  return {
    npcId: "ada",
    locations: [{ locationId: "hut", bindingType: "Home" }],
    schedule: { blocks: [day] },
    ...fields,
  };
}
