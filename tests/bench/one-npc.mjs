// `simulate --npc` on a large town, beside `validate`, which is what reading that town costs.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { storyTown } from "../support/story-town.mjs";
import { COMMAND, heading, ms, node, PRINT_PEAK, race, row } from "./measure.mjs";
import { bytesOf, town } from "./towns.mjs";

const TOWNS = {
  "who keep to their own places": () => town(3000),
  "who all share places with a capacity": () => storyTown({ npcs: 3000, variants: 10 }),
};
const RAIN = [
  { start: "12:00", weatherType: "Rain" },
  { start: "14:00", weatherType: "Cloudy" },
];

function peakMegabytes(command) {
  return (
    (Number(
      node("--import", PRINT_PEAK, ...command)
        .stderr.trim()
        .split("\n")
        .at(-1),
    ) *
      1024) /
    1e6
  );
}

export function oneNpc(_townclock, folder) {
  for (const [who, make] of Object.entries(TOWNS)) {
    heading(`simulate --npc for one of 3,000 NPCs ${who}: times the cost of validate`);
    const [contract, file] = [make(), join(folder, "one-npc.json")];
    writeFileSync(file, bytesOf(contract));
    const validate = [COMMAND, "validate", file];
    const least = peakMegabytes(validate);
    for (const days of [28, 112]) {
      const scenario = JSON.stringify({ days, weather: RAIN });
      const simulate = [COMMAND, "simulate", file, "--scenario", scenario, "--npc", contract.npcs[1500].npcId];
      assert(node(...simulate).stdout.includes(`(day ${days})\n  `));
      const [ours, reading] = race([() => node(...simulate), () => node(...validate)], { rounds: 5, warmUp: 0 });
      const peak = peakMegabytes(simulate);
      row(`${days} days: time`, ours / reading, `${ms(ours)} against ${ms(reading)}`);
      row(`${days} days: peak memory`, peak / least, `${peak.toFixed(0)} MB against ${least.toFixed(0)} MB`);
    }
  }
}
