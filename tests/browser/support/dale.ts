// Dale, a small town in parts with nothing wrong.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { scratch, writeFiles } from "../../cli/command.js";
import { ROOT } from "./chromium.mjs";

export const HARBOUR_WEEK = join(ROOT, "tests/fixtures/tables/harbour-week.xlsx");
export const WORKBOOK = readFileSync(HARBOUR_WEEK);

export const WEEK = [
  "\ufeffThe week at Dale,,,,",
  "NPC,Start,End,Activity,Place",
  "cleo,08:00,20:00,Work,mill",
  ",20:00,08:00,Sleep,lodge",
  "",
].join("\r\n");

export const DALE = {
  "townclock.json": `{
  // The root.
  "include": ["places.json", "npcs/*.json", "design/week.csv"],
  "routines": [{ "routineId": "guard", "blocks": [
    { "blockId": "watch", "start": "06:00", "end": "18:00", "activity": "Patrol", "locationId": "@post" },
    { "blockId": "rest", "start": "18:00", "end": "06:00", "activity": "Sleep", "locationId": "lodge" }
  ] }]
}
`,
  "places.json": `{ "locations": [
  { "locationId": "gate", "bindingType": "Workplace" },
  { "locationId": "mill", "bindingType": "Workplace" },
  { "locationId": "lodge", "bindingType": "Home" }
] }
`,
  "npcs/ada.json": `{
  "npcId": "ada", "name": "Ada", "places": { "post": "gate" },
  "schedule": { "routineId": "guard" }
}
`,
  "npcs/ben.json": `{
  "npcId": "ben", "name": "Ben",
  "schedule": { "blocks": [
    { "blockId": "grind", "start": "07:00", "end": "19:00", "activity": "Work", "locationId": "mill" },
    { "blockId": "sleep", "start": "19:00", "end": "07:00", "activity": "Sleep", "locationId": "lodge" }
  ] }
}
`,
  "design/week.csv": WEEK,
};

/** One of Dale's files, with a change. */
export function changed(path, from, to) {
  return { [path]: DALE[path].replace(from, to) };
}

/** Writes Dale to a folder called dale, with other files added or in place of its own. */
export function dale(...changes) {
  const folder = join(scratch(), "dale");
  writeFiles(folder, Object.assign({}, DALE, ...changes));
  return folder;
}

export async function dropDale(town, ...changes) {
  const folder = dale(...changes);
  await town.drop(folder);
  await town.shows("dale");
  return folder;
}

/** The text of each file in a zip, with any byte order mark. */
export function textsInZip({ bytes }) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, file]) => [path, `${Buffer.from(file)}`]));
}
