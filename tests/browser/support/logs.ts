import { join } from "node:path";
import { scratch } from "../../cli/command.js";
import { eventually } from "./browser.js";
import { HAMLET, useDashboard } from "./dashboard.js";

/**
 * Two days of the hamlet. On the first, Ben leaves home ten minutes late. On the second it rains, and Ada never goes
 * back to work from the barn.
 */
const ROWS = [
  { day: 3, time: "06:10", npcId: "ben", locationId: "cottage" },
  { day: 3, time: "07:00", npcId: "ada", locationId: "cottage" },
  { day: 3, time: "08:10", npcId: "ada", locationId: "" },
  { day: 3, time: "09:00", npcId: "ada", locationId: "yard" },
  { day: 3, time: "09:00", npcId: "ben", locationId: "pond" },
  { day: 3, time: "16:00", npcId: "ada", locationId: "yard" },
  { day: 4, time: "09:00", weatherType: "Rain" },
  { day: 4, time: "10:00", weatherType: "Sunny" },
  { day: 4, time: "11:00", npcId: "ada", locationId: "barn" },
  { day: 4, time: "15:00", npcId: "ada", locationId: "barn" },
  { day: 4, time: "19:00", npcId: "ada", locationId: "cottage" },
];
const COLUMNS = ["day", "time", "npcId", "locationId", "weatherType"];

export const JSON_LINES = ROWS.map((row) => `${JSON.stringify(row)}\n`).join("");
export const CSV = [COLUMNS, ...ROWS.map((row) => COLUMNS.map((key) => row[key] ?? ""))]
  .map((cells) => `${cells}\n`)
  .join("");
export const SUMMARY = "2 mismatches in 9 sightings.";

/** Drops contents by their names. */
export function dropFiles(town, files) {
  const folder = scratch(files);
  return town.drop(...Object.keys(files).map((name) => join(folder, name)));
}

export async function showsSummary(town, summary = SUMMARY) {
  await eventually(() => town.texts(".log-status span")).toEqual([summary]);
  await town.settled();
}

/** The tooltips of the sightings under a lane. */
export function strip(town, name) {
  return town
    .lane(name)
    .locator(".sighting")
    .evaluateAll((all) => all.map(({ title }) => title));
}

/** As `useDashboard`. The result opens the hamlet, and drops its log. */
export function useLoggedHamlet() {
  const open = useDashboard();
  const openLogged = async (options = {}) => {
    const town = await open({ files: { "hamlet.json": HAMLET }, ...options });
    await dropFiles(town, { "game.csv": CSV });
    await showsSummary(town);
    return town;
  };
  return { open, openLogged };
}
