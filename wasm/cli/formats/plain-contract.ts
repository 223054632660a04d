/** What `export` uses of the contract that `bundle` writes. A field that has its default is left out. */
import type { VariableValue } from "../../api/index.js";

export interface Block {
  blockId: string;
  start: string;
  end: string;
  /** An absent block needs no activity and no place. */
  activity?: string;
  locationId?: string;
  locationIds?: string[];
  everyMinutes?: number;
  pick?: "InOrder" | "Random" | "Nearest";
  absent?: boolean;
  days?: string[];
  when?: Condition;
  priority?: number;
  arriveBy?: boolean;
  teleport?: boolean;
  ignoreWeather?: boolean;
  interactionTag?: string;
  activityTag?: string;
  behaviorTag?: string;
  importedFrom?: object;
  data?: unknown;
}

export type VariableTest = VariableValue | VariableValue[] | { min?: number; max?: number };

export interface Condition {
  days?: string[];
  seasons?: string[];
  dates?: number[];
  flags?: string[];
  notFlags?: string[];
  weather?: string[];
  variables?: Record<string, VariableTest>;
  anyOf?: Condition[];
}

export interface Variant {
  variantId: string;
  when?: Condition;
  chance?: number;
  priority?: number;
  mode?: "Replace" | "Overlay";
  absent?: boolean;
  blocks?: Block[];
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
  presentWhen?: Condition;
  speed?: number;
  data?: unknown;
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
