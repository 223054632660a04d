import { townclock } from "../../support/engine.js";

/** Files by path, the root first. */
export const partsOf = (files) => Object.entries(files).map(([path, content]) => ({ path, content }));

export const MAP = {
  locations: [
    { locationId: "loft", bindingType: "Home", ownerNpcId: "nell" },
    { locationId: "hut", bindingType: "Home", ownerNpcId: "osk" },
    { locationId: "quay", bindingType: "Workplace" },
    { locationId: "dunes", bindingType: "Outdoor" },
  ],
};

export const DAY = [
  { blockId: "work", start: "08:00", end: "16:00", activity: "Work", locationId: "quay" },
  { blockId: "sleep", start: "16:00", end: "08:00", activity: "Sleep", locationId: "loft" },
];

/** Each issue as "code file:line", with the column too in a table. */
export const faults = (town) =>
  townclock.validate(town).issues.map(({ code, file, line, column, sheet }) => {
    const cell = sheet === undefined ? "" : `:${column}`;
    return file ? `${code} ${file}:${line}${cell}` : code;
  });

/** The plain contract that a town with no issues stands for. */
export function plain(town, allowed = []) {
  const { issues, contract } = townclock.bundle(town);
  const unexpected = issues.filter(({ code }) => !allowed.includes(code));
  if (unexpected.length > 0) throw new Error(unexpected.map(({ message }) => message).join("\n"));
  return JSON.parse(contract);
}

/** An NPC's blocks, each as "id start-end activity place". */
export const blocksOf = ({ blocks }) =>
  blocks.map(({ blockId, start, end, activity, locationId }) => `${blockId} ${start}-${end} ${activity} ${locationId}`);
