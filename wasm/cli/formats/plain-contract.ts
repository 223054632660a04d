/** What `export` uses of the contract that `bundle` writes. A field that has its default is left out. */

/** A note can be any JSON value. */
export interface Notes {
  name?: unknown;
  description?: unknown;
  notes?: unknown;
}

export interface Block extends Notes {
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

export interface Variant extends Notes {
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

export interface Location extends Notes {
  locationId: string;
}

export interface Npc extends Notes {
  npcId: string;
  registry?: { locations?: Location[] };
  schedule?: Schedule;
}

export interface PlainContract extends Notes {
  calendar?: { dayStart?: string };
  locations?: Location[];
  npcs?: Npc[];
}

/** A note, if it is text. */
export function noteText(note: unknown): string | undefined {
  return (typeof note === "string" && note.trim()) || undefined;
}
