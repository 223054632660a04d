// `verify` and `diff` on story-heavy towns, as whole commands with the default budget.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { errandTown, storyTown } from "../support/story-town.mjs";
import { COMMAND, heading, ms, node, PRINT_PEAK, race, row } from "./measure.mjs";
import { bytesOf } from "./towns.mjs";

const MILLBROOK = join(import.meta.dirname, "../../examples/millbrook.json");
const MOST_MEGABYTES = 500;

function saved(folder, name, contract) {
  const file = join(folder, `${name}.json`);
  writeFileSync(file, bytesOf(contract));
  return file;
}

/** Prints a command's time and its peak memory, and gives the time. `check` is given its result. */
function measure(what, args, { atMost, check, rounds = 5 }) {
  const command = [COMMAND, ...args, "--format", "json"];
  const { stdout, stderr } = node("--import", PRINT_PEAK, ...command);
  const result = JSON.parse(stdout);
  assert(result.exhaustive, `The search is incomplete: ${what}.`);
  check?.(result);
  const [ours, empty] = race([() => node(...command), () => node("-e", "0")], { rounds, warmUp: 0 });
  row(what, ours / empty, `${ms(ours)} against ${ms(empty)}`, { atMost });
  const kilobytes = Number(stderr.trim().split("\n").at(-1));
  row("  peak memory, in MB", (kilobytes * 1024) / 1e6, "", { atMost: MOST_MEGABYTES });
  return ours;
}

export function storyVerify(_townclock, folder) {
  heading("Exhaustive verify of a story-heavy town: times node -e 0");
  const check = ({ issues }) => assert.deepEqual(issues, []);
  const verify = (what, contract, options) =>
    measure(what, ["verify", saved(folder, "story", contract)], { check, ...options });
  verify("30 NPCs with 25 variants", storyTown({ npcs: 30, variants: 25 }), { atMost: 50 });
  const small = verify("300 NPCs with 10 variants", storyTown({ npcs: 300, variants: 10 }), { atMost: 150 });
  const large = verify("3,000 NPCs with 10 variants", storyTown({ npcs: 3000, variants: 10 }), {
    atMost: 12 * 150,
    rounds: 3,
  });
  row("  times the cost of 300", large / small, `${ms(small)} to ${ms(large)}`, { atMost: 12 });
  verify("one NPC with 40 flagged overlays", errandTown(), { atMost: 10 });
  measure("Millbrook", ["verify", MILLBROOK], {});
}

export function storyDiff(_townclock, folder) {
  heading("Exhaustive diff of a story-heavy town: times node -e 0");
  const village = saved(folder, "village", storyTown({ npcs: 30, variants: 25 }));
  measure("30 NPCs with 25 variants, against themselves", ["diff", village, village], {
    atMost: 10,
    check: ({ changed }) => assert(!changed),
  });

  const city = storyTown({ npcs: 300, variants: 10 });
  const before = saved(folder, "city", city);
  const edits = {
    "one block's place": ({ npcs }) => {
      const afternoon = npcs[100].schedule.blocks.find(({ blockId }) => blockId === "afternoon");
      Object.assign(afternoon, { activity: "Leisure", locationId: "d3_green" });
    },
    // A lane, which most of a district walks.
    "one route's minutes": ({ routes }) => routes.find(({ to }) => to === "d3_lane1").minutes--,
  };
  for (const [what, edit] of Object.entries(edits)) {
    const after = structuredClone(city);
    edit(after);
    measure(`300 NPCs with 10 variants, ${what}`, ["diff", before, saved(folder, "edited", after)], {
      atMost: 30,
      check: ({ changed }) => assert(changed),
    });
  }
}
