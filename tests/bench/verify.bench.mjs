// node tests/bench/verify.bench.mjs [CONTRACT…]
// Times the whole `verify` command on a town that it searches in full, and on each contract given, against an empty run of Node.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { heading, ms, node, race, row } from "./measure.mjs";

const COMMAND = join(import.meta.dirname, "../../dist/cli/townclock.js");
const PLAIN_TOWN = join(import.meta.dirname, "../fixtures/plain-town.json");

heading("townclock verify ÷ node -e 0");
for (const file of [PLAIN_TOWN, ...process.argv.slice(2)]) {
  const verify = () => node(COMMAND, "verify", file, "--format", "json");
  const { exhaustive, issues } = JSON.parse(verify().stdout);
  assert(exhaustive, `The search of ${file} is incomplete.`);
  const [ours, empty] = race([verify, () => node("-e", "0")], { rounds: 9, warmUp: 1 });
  row(`${basename(file)}: exhaustive, ${issues.length} issues`, ours / empty, `${ms(ours)} against ${ms(empty)}`, {
    atMost: 20,
  });
}
