/** Makes timelines from a `TcTimelines`. tests/api/native.test.ts holds them to the JSON that the core writes. */
import { readStrings, type StringTable } from "./string-table.js";
import type { Leg, NpcTimeline, Segment } from "./types/simulation.js";

/** The words of a `TcTimelines`. */
type Header = [
  npcs: number,
  segments: number,
  legs: number,
  strings: number,
  text: number,
  textSize: number,
  npcCount: number,
  segmentCount: number,
  legCount: number,
];
const HEADER_WORDS = 9;
const NPC_WORDS = 4;
const SEGMENT_WORDS = 20;
const LEG_WORDS = 4;

/** `TcState` and `TcEventType`. */
const STATES = ["Scheduled", "Idle", "Interrupted", "Held", "Absent"] as const;
const EVENT_TYPES = ["Combat", "PlayerInteraction", "Weather", "Custom"] as const;

interface Records {
  segments: Int32Array;
  legs: Int32Array;
  strings: StringTable;
}

function toLegs({ legs: words, strings }: Records, first: number, count: number): Leg[] | null {
  if (count === 0) return null;
  const legs: Leg[] = [];
  for (let at = first * LEG_WORDS; legs.length < count; at += LEG_WORDS) {
    legs.push({
      from: strings[words[at] as number] as string,
      to: strings[words[at + 1] as number] as string,
      minutes: words[at + 2] as number,
      travelled: words[at + 3] as number,
    });
  }
  return legs;
}

function toSegment(records: Records, at: number): Segment {
  const { segments: words, strings } = records;
  const word = (offset: number): number => words[at + offset] as number;
  const text = (offset: number): string | null => strings[word(offset)] as string | null;
  const state = STATES[word(2)] as Segment["state"];
  return {
    start: word(0),
    end: word(1),
    state,
    blockId: text(3),
    variantId: text(4),
    activity: text(5),
    plannedLocationId: text(6),
    locationId: text(7),
    slotId: text(8),
    targetLocationId: text(9),
    // A bool is one byte, and padding follows.
    moving: (word(10) & 0xff) !== 0,
    activityTag: text(11),
    behaviorTag: text(12),
    interruptionId: text(13),
    interruptionType: state === "Interrupted" ? (EVENT_TYPES[word(14)] as Segment["interruptionType"]) : null,
    interruptedBlockId: text(15),
    ruleId: text(16),
    legs: toLegs(records, word(17), word(18)),
    reason: text(19) as string,
  };
}

function toTimeline(records: Records, first: number, count: number): Segment[] {
  const timeline: Segment[] = [];
  for (let index = first; index < first + count; index++) timeline.push(toSegment(records, index * SEGMENT_WORDS));
  return timeline;
}

export function readTimelines(memory: ArrayBuffer, address: number): NpcTimeline[] {
  const header = new Uint32Array(memory, address, HEADER_WORDS) as unknown as Header;
  const [npcsAt, segmentsAt, legsAt, , textAt, textSize, npcCount, segmentCount, legCount] = header;
  const records: Records = {
    segments: new Int32Array(memory, segmentsAt, segmentCount * SEGMENT_WORDS),
    legs: new Int32Array(memory, legsAt, legCount * LEG_WORDS),
    strings: readStrings(new Uint8Array(memory, textAt, textSize)),
  };
  const words = new Int32Array(memory, npcsAt, npcCount * NPC_WORDS);
  const npcs: NpcTimeline[] = [];
  for (let at = 0; at < words.length; at += NPC_WORDS) {
    npcs.push({
      npcId: records.strings[words[at + 1] as number] as string | null,
      timeline: toTimeline(records, words[at + 2] as number, words[at + 3] as number),
    });
  }
  return npcs;
}
