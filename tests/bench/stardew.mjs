// Importing a large Stardew Valley mod with its maps: the one in $STARDEW_MOD, or else one made up here.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tmx } from "../support/stardew-map.mjs";
import { COMMAND, heading, ms, node, PRINT_PEAK, race, row } from "./measure.mjs";

const [HOUSES, NPCS, WIDTH, HEIGHT] = [158, 60, 170, 150];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const doorOf = (house) => [5 + (house % 16) * 10, 9 + Math.floor(house / 16) * 14];

function village() {
  const isHouse = (x, y) => x % 10 >= 3 && x % 10 <= 7 && y % 14 >= 4 && y % 14 <= 9;
  const ground = (y) => (y % 14 === 11 ? "=" : ".");
  const rows = times(HEIGHT, (y) => times(WIDTH, (x) => (isHouse(x, y) ? "#" : ground(y))).join(""));
  const doors = times(HOUSES, (house) => [doorOf(house).join(), { Action: `Warp 20 28 House${house}` }]);
  return tmx(rows, { own: Object.fromEntries(doors) });
}

function house(number) {
  const [x, y] = doorOf(number);
  const rows = times(30, () => ".".repeat(40));
  return tmx(rows, { properties: { Warp: `20 30 Village ${x} ${y + 1}` } });
}

function schedule(npc) {
  const visit = (time, offset) => `${time} House${(npc * 7 + offset) % HOUSES} ${1 + (npc % 30)} ${5 + (npc % 2)} 2`;
  const keys = ["spring", "rain", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "winter"];
  const script = (day) => [visit(0, 0), visit(700, day + 1), visit(1300, day * 11), visit(1900, 0)].join("/");
  return Object.fromEntries(keys.map((key, day) => [key, script(day)]));
}

function writeMod(folder) {
  const maps = [["Village", village()], ...times(HOUSES, (number) => [`House${number}`, house(number)])];
  const Changes = [
    { Action: "EditData", Target: "Data/Locations", Entries: Object.fromEntries(maps.map(([name]) => [name, {}])) },
    ...maps.map(([name]) => ({ Action: "Load", Target: `Maps/${name}`, FromFile: `${name}.tmx` })),
    ...times(NPCS, (npc) => ({ Action: "Load", Target: `Characters/schedules/Npc${npc}`, FromFile: `${npc}.json` })),
  ];
  mkdirSync(folder);
  for (let npc = 0; npc < NPCS; npc++)
    writeFileSync(join(folder, `${npc}.json`), JSON.stringify(schedule(npc), null, 2));
  for (const [name, text] of maps) writeFileSync(join(folder, `${name}.tmx`), text);
  writeFileSync(join(folder, "content.json"), JSON.stringify({ Format: "2.0.0", Changes }, null, 2));
  return folder;
}

export function stardew(_townclock, folder) {
  heading("The whole import stardew command, on a mod with its maps");
  const [mod, output] = [process.env.STARDEW_MOD ?? writeMod(join(folder, "mod")), join(folder, "mod.json")];
  const command = [COMMAND, "import", "stardew", mod, "-o", output];
  const peak =
    Number(
      node("--import", PRINT_PEAK, ...command)
        .stderr.trim()
        .split("\n")
        .at(-1),
    ) * 1.024e-3;
  const { npcs, routes, floorPlans } = JSON.parse(readFileSync(output, "utf8"));
  assert.ok(routes.some(({ path }) => path));

  const [whole, bare] = race([() => node(...command), () => node("-e", "0")], { rounds: 9, warmUp: 1 });
  row("times node -e 0", whole / bare, `${ms(whole)} against ${ms(bare)}`, { atMost: 75 });
  row("peak memory in MB", peak, `${npcs.length} NPCs, ${routes.length} routes, ${floorPlans.length} maps`, {
    atMost: 500,
  });
}
