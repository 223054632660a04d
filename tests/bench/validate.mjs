import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { COMMAND, heading, ms, node, PRINT_PEAK, race, row } from "./measure.mjs";
import { bytesOf, town } from "./towns.mjs";

const here = import.meta.dirname;
const SCHEMA = join(here, "../../dist/schema.json");
const SPECTRAL = join(here, "node_modules/@stoplight/spectral-cli/dist/index.js");

const schema = JSON.parse(readFileSync(SCHEMA, "utf8"));

export function warmValidate(townclock) {
  heading("Warm validate from bytes: times the cost of decode + JSON.parse, and of that + Ajv");
  const checkShape = new Ajv({ allErrors: true, strict: false }).compile(schema);
  const decoder = new TextDecoder();
  const parse = (bytes) => JSON.parse(decoder.decode(bytes));
  const peer = (bytes) => checkShape(parse(bytes));
  for (const [npcs, junctions] of [
    [100, 0],
    [1000, 0],
    [10_000, 0],
    [1000, 250],
    [10_000, 2500],
  ]) {
    const contract = town(npcs, { junctions });
    const bytes = bytesOf(contract);
    assert.deepEqual([townclock.validate(bytes).issues, peer(bytes)], [[], true]);
    contract.npcs.at(-1).schedule.blocks[0].start = "25:61";
    assert.deepEqual([townclock.validate(bytesOf(contract)).valid, peer(bytesOf(contract))], [false, false]);

    const jobs = [() => townclock.validate(bytes), () => parse(bytes), () => peer(bytes)];
    const [ours, parsing, ajv] = race(jobs, { rounds: npcs > 1000 ? 9 : 31 });
    const what = `${npcs} NPCs${junctions ? " with routes" : ""}, ${(bytes.length / 1e6).toFixed(1)} MB`;
    row(what, ours / parsing, `${ms(ours)} against ${ms(parsing)}`, { atMost: 1.5 });
    row("  with Ajv", ours / ajv, `against ${ms(ajv)}`);
  }
}

export function wholeCommand(_townclock, folder) {
  heading("The whole validate command on 1,000 NPCs: times as fast");
  const [file, ruleset] = [join(folder, "town.json"), join(folder, "ruleset.json")];
  writeFileSync(file, bytesOf(town(1000)));
  const shape = {
    given: "$",
    severity: "error",
    // biome-ignore lint/suspicious/noThenProperty: Spectral's name for a rule's check.
    then: { function: "schema", functionOptions: { schema: { $ref: SCHEMA } } },
  };
  writeFileSync(ruleset, JSON.stringify({ rules: { shape } }));
  const [ours, ajv, spectral] = race(
    [
      () => node(COMMAND, "validate", file),
      () => node(join(here, "ajv-script.mjs"), SCHEMA, file),
      () => node(SPECTRAL, "lint", "--ruleset", ruleset, file),
    ],
    { rounds: 15, warmUp: 1 },
  );
  row("as a script that compiles and runs Ajv", ajv / ours, `${ms(ours)} against ${ms(ajv)}`, { atLeast: 1.5 });
  row("as Spectral", spectral / ours, `${ms(ours)} against ${ms(spectral)}`, { atLeast: 15 });
}

export function peakMemory(_townclock, folder) {
  heading("Peak memory of the whole validate process, Node included: times the file");
  const file = join(folder, "large.json");
  const forms = { indented: bytesOf(town(9000)), minified: Buffer.from(JSON.stringify(town(17_500))) };
  for (const [form, bytes] of Object.entries(forms)) {
    writeFileSync(file, bytes);
    const peak = Number(node("--import", PRINT_PEAK, COMMAND, "validate", file).stderr) * 1024;
    row(`${(bytes.length / 1e6).toFixed(1)} MB, ${form}`, peak / bytes.length, `${(peak / 1e6).toFixed(0)} MB`, {
      atMost: 6,
    });
  }
}
