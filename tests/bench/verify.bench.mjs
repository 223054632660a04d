// node tests/bench/verify.bench.mjs [CONTRACT…]
// Times the whole `verify` command on the example town, and on each contract given, against an empty run of Node.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { heading, ms, node, race, row } from "./measure.mjs";

const COMMAND = join(import.meta.dirname, "../../dist/cli/townclock.js");
const EXAMPLE = join(import.meta.dirname, "../../examples/millbrook.json");

heading("townclock verify ÷ node -e 0");
for (const file of [EXAMPLE, ...process.argv.slice(2)]) {
  const verify = () => node(COMMAND, "verify", file, "--format", "json");
  const { exhaustive, issues } = JSON.parse(verify().stdout);
  assert(exhaustive, `The search of ${file} gave up.`);
  const [ours, empty] = race([verify, () => node("-e", "0")], { rounds: 9, warmUp: 1 });
  row(`${basename(file)}: exhaustive, ${issues.length} issues`, ours / empty, `${ms(ours)} against ${ms(empty)}`, {
    atMost: 20,
  });
}
