// Runs Townclock beside its peers, checks that they agree, and prints ratios. Arguments choose parts by name.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { load } from "../../dist/index.js";
import { apiStart } from "./api-start.mjs";
import { day } from "./day.mjs";
import { log } from "./log.mjs";
import { heading, node, row } from "./measure.mjs";
import { oneNpc } from "./one-npc.mjs";
import { paths } from "./paths.mjs";
import { manyFiles, tableRows } from "./projects.mjs";
import { scaling } from "./scaling.mjs";
import { storyDiff, storyVerify } from "./search.mjs";
import { stardew } from "./stardew.mjs";
import { peakMemory, warmValidate, wholeCommand } from "./validate.mjs";

const build = join(import.meta.dirname, "../../build");

function size() {
  heading("Size in KB, gzipped");
  for (const name of readdirSync(build).filter((file) => file.endsWith(".wasm"))) {
    const bytes = readFileSync(join(build, name));
    row(name, gzipSync(bytes, { level: 9 }).length / 1000, `${Math.round(bytes.length / 1000)} KB before`);
  }
}

const script = (name) => () => console.log(`\n${node(join(import.meta.dirname, name)).stdout.trimEnd()}`);
const PARTS = {
  warmValidate,
  wholeCommand,
  peakMemory,
  day,
  paths,
  scaling,
  oneNpc,
  manyFiles,
  tableRows,
  apiStart,
  size,
  verify: script("verify.bench.mjs"),
  storyVerify,
  storyDiff,
  stardew,
  log,
  scrub: script("scrub.bench.mjs"),
  drag: script("drag.bench.mjs"),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}. Times are medians.`);
const folder = mkdtempSync(join(tmpdir(), "townclock-bench-"));
try {
  for (const name of chosen) await PARTS[name](await load(), folder);
} finally {
  rmSync(folder, { recursive: true });
}
