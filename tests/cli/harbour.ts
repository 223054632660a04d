// A small town in many files, and the pieces to vary it.
import { textCell, workbook } from "../support/workbook.mjs";

export const PLACES = {
  locations: [
    { locationId: "loft", bindingType: "Home" },
    { locationId: "quay", bindingType: "Workplace" },
  ],
};

export function npc(npcId, { workplace = "quay", until = "16:00" } = {}) {
  const work = { blockId: "work", start: "08:00", end: until, activity: "Work", locationId: workplace };
  const rest = { blockId: "rest", start: until, end: "08:00", activity: "Sleep", locationId: "loft" };
  return { npcId, schedule: { blocks: [work, rest] } };
}

export const LOST_OSK = npc("osk", { workplace: "qay" });

/** Its files, under `folder`. */
export function harbour(changes = {}, folder = "") {
  const files = {
    "townclock.json": { include: ["places.json", "npcs/*.json"] },
    "places.json": PLACES,
    "npcs/nell.json": npc("nell"),
    "npcs/osk.json": npc("osk"),
    ...changes,
  };
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));
}

export const including = (...include) => ({ "townclock.json": { include: ["places.json", ...include] } });

/** The place is in E2. */
export const week = (place = "quay", until = "16:00") => [
  ["npc", "start", "end", "activity", "place"],
  ["pia", "08:00", until, "Work", place],
  ["pia", until, "08:00", "Sleep", "loft"],
];

export const csv = (rows) => rows.map((row) => `${row.join(",")}\n`).join("");

export function xlsx(rows, name = "Guards") {
  const cells = (row, at) => row.map((text, column) => textCell(`${"ABCDEFGH"[column]}${at + 1}`, text)).join("");
  const data = rows.map((row, at) => `<row r="${at + 1}">${cells(row, at)}</row>`).join("");
  return Buffer.from(workbook([{ name, data }]));
}
