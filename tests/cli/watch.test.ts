import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, ENV, oneNpcTown, scratch, townclock, writeFiles } from "./command.js";
import { harbour, including, LOST_OSK, npc } from "./harbour.js";

/** Starts a watch. `shows` waits for some text to be printed. */
function watching(args, cwd) {
  const child = spawn(process.execPath, [BIN, ...args, "--watch"], { cwd, env: ENV });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  async function shows(text) {
    await vi.waitFor(() => expect(output).toContain(text), { timeout: 60_000 });
    output = "";
  }
  return { child, shows };
}

test.each(["validate", "verify"])("%s follows saves, new files and deleted ones, until Ctrl+C", async (command) => {
  const cwd = scratch(harbour(including("npcs/**/*.json")));
  const { child, shows } = watching([command, "."], cwd);
  await shows("No issues in 4 files");

  writeFiles(cwd, { ".osk.tmp": LOST_OSK });
  renameSync(join(cwd, ".osk.tmp"), join(cwd, "npcs/osk.json"));
  await shows("npcs/osk.json:10:");
  writeFiles(cwd, { "npcs/osk.json": npc("osk"), "npcs/docks/pia.json": npc("pia") });
  await shows("No issues in 5 files");

  rmSync(join(cwd, "npcs"), { recursive: true });
  await shows("include-missing");
  writeFiles(cwd, { "npcs/osk.json": npc("osk") });
  await shows("No issues in 3 files");

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test("waits for a root file or a part that is not there", async () => {
  const cwd = scratch();
  const { shows } = watching(["verify", "town"], cwd);
  await shows("cannot read town");
  writeFiles(cwd, harbour(including("cast/osk.json"), "town/"));
  await shows("include-missing");
  writeFiles(cwd, { "town/cast/osk.json": npc("osk") });
  await shows("No issues in 3 files");
  rmSync(join(cwd, "town/townclock.json"));
  await shows("no townclock.json");
});

test.each([".", "**/*.json"])("validate %s sees a new town", async (operand) => {
  const cwd = scratch({ "a/one.json": oneNpcTown() });
  const { shows } = watching(["validate", operand], cwd);
  await shows("No issues in a/one.json");
  writeFiles(cwd, { "a/b/two.json": oneNpcTown() });
  await shows("No issues in 2 files");
});

test("standard input cannot be watched", () => {
  const stderr = "townclock: --watch cannot follow standard input\n";
  expect(townclock(["validate", "-", "--watch"])).toMatchObject({ status: 2, stderr });
});
