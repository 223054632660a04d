/** Builds the small contracts of the examples, so that an entry writes only what is special to it. */

export const HOME = '{ "locationId": "hut", "bindingType": "Home" }';
export const FORGE = '{ "locationId": "forge", "bindingType": "Workplace" }';

export function block(id: string, start: string, end: string, activity: string, place: string, more = ""): string {
  const fields = `"start": "${start}", "end": "${end}", "activity": "${activity}", "locationId": "${place}"`;
  return `{ "blockId": "${id}", ${fields}${more && `, ${more}`} }`;
}

export function allDay(activity: string, place: string, more = ""): string {
  return block("day", "00:00", "24:00", activity, place, more);
}

export const WORK_AND_SLEEP = [
  block("work", "08:00", "20:00", "Work", "forge"),
  block("sleep", "20:00", "08:00", "Sleep", "hut"),
];

/** A key with a list, an item to a line. */
export function list(key: string, ...items: string[]): string {
  return `"${key}": [\n${items.map((item) => `  ${item.replaceAll("\n", "\n  ")}`).join(",\n")}\n]`;
}

export function record(...members: string[]): string {
  return `{\n  ${members.join(",\n").replaceAll("\n", "\n  ")}\n}`;
}

export function schedule(...blocks: string[]): string {
  return `"schedule": { ${list("blocks", ...blocks)} }`;
}

interface Parts {
  locations?: string[];
  blocks?: string[];
  /** Further members of the document. */
  more?: string[];
}

/** A contract of one NPC, who by default idles at home all day. */
export function sampleContract({
  locations = [HOME],
  blocks = [allDay("Idle", "hut")],
  more = [],
}: Parts = {}): string {
  return record('"npcId": "mara"', list("locations", ...locations), schedule(...blocks), ...more);
}
