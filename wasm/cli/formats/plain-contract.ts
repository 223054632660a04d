/** What `export` uses of the contract that `bundle` writes. A field that has its default is left out. */

export interface Block {
  blockId: string;
  start: string;
  end: string;
  activity: string;
  locationId: string;
  days?: string[];
  priority?: number;
  arriveBy?: boolean;
  ignoreWeather?: boolean;
  interactionTag?: string;
  activityTag?: string;
  behaviorTag?: string;
}

export interface Condition {
  days?: string[];
  seasons?: string[];
  dates?: number[];
  flags?: string[];
  notFlags?: string[];
  weather?: string[];
}

export interface Variant {
  variantId: string;
  when?: Condition;
  chance?: number;
  priority?: number;
  mode?: "Replace" | "Overlay";
  blocks: Block[];
}

export interface Schedule {
  blocks: Block[];
  variants?: Variant[];
  jitterMinutes?: number;
}

export interface Location {
  locationId: string;
}

export interface Npc {
  npcId: string;
  registry?: { locations?: Location[] };
  schedule?: Schedule;
}

export interface PlainContract {
  calendar?: { dayStart?: string };
  locations?: Location[];
  npcs?: Npc[];
}

/** One of a record's notes, if it is text. A bundle keeps a note's key as it was written, such as "Notes". */
export function noteOf(record: object | undefined, kind: "name" | "description" | "notes"): string | undefined {
  const note: unknown = Object.entries(record ?? {}).find(([key]) => key.toLowerCase() === kind)?.[1];
  return (typeof note === "string" && note.trim()) || undefined;
}
