import { load } from "../../dist/index.js";

export const townclock = await load();

export const DAY = "900 Town 30 60 2/2200 Saloon 10 20 0";
/** A script that can be told from others by where the NPC is at noon. */
export const at = (x) => `900 Town ${x} 60 2`;
export const townTile = (x) => `Town ${x},60`;

export const edit = (Entries, more = {}) => ({
  Action: "EditData",
  Target: "Characters/schedules/Mira",
  Entries,
  ...more,
});
export const loading = (FromFile, more = {}) => ({
  Action: "Load",
  Target: "Characters/schedules/Mira",
  FromFile,
  ...more,
});
export const including = (FromFile, more = {}) => ({ Action: "Include", FromFile, ...more });

/** Imports files given by path, each as text, bytes or a value. */
export function importFiles(files) {
  const asContent = (value) =>
    typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value, null, 2);
  const contents = new Map(Object.entries(files).map(([path, value]) => [path, asContent(value)]));
  const result = townclock.importStardew([...contents].map(([path, content]) => ({ path, content })));
  const underlined = ({ file, line, column, endLine, endColumn }) =>
    String(contents.get(file))
      .split("\n")
      [line - 1]?.slice(column - 1, endLine === line ? endColumn - 1 : undefined);
  return {
    ...result,
    /** Each issue's code without its prefix, and the text that it points at. */
    findings: result.issues.map((issue) => [issue.code.replace("stardew-", ""), underlined(issue)]),
    codes: result.issues.map(({ code }) => code.replace("stardew-", "")),
    town: JSON.parse(result.contract),
  };
}

/** A content.json with these changes. */
export const contentOf = (Changes, more = {}) => ({ Format: "2.9.0", ...more, Changes });

export const importLoose = (entries) => importFiles({ "Mira.json": entries });

/** A whole pack that loads a blank schedule for Mira, and then makes these changes. */
export const importPack = (changes, content = {}, files = {}) =>
  importFiles({
    "manifest.json": { Name: "Millpond", UniqueID: "Wren.Millpond" },
    "content.json": contentOf([loading("blank.json", { Priority: "Low" }), ...changes], content),
    "blank.json": {},
    ...files,
  });

export function simulate({ contract }, { weather, ...scenario } = {}) {
  const result = townclock.simulate(contract, { ...scenario, weather: weather ? [{ weatherType: weather }] : [] });
  if (!result.valid) throw new Error(result.issues[0].message);
  return result;
}

/** Where the NPC is, or is on its way to. */
export const placeAt = (timeline, minute) => timeline.find(({ end }) => minute < end).targetLocationId;

/** Where the first NPC is at noon. */
export const noon = (imported, scenario) => placeAt(simulate(imported, scenario).npcs[0].timeline, 6 * 60);

/** The first NPC's day, as "time place" for each place that it sets off to. */
export function day(imported, scenario) {
  const clock = (minute) => Math.floor(minute / 60 + 6) * 100 + (minute % 60);
  return simulate(imported, scenario)
    .npcs[0].timeline.filter(({ blockId }, index, all) => blockId !== all[index - 1]?.blockId)
    .map(({ start, targetLocationId }) => `${clock(start)} ${targetLocationId}`);
}
