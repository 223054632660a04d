// Gathers from the NPCs' timelines who has each seat of a place, and who has none. The core gives out the seats.
import type { OccupancySpan } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";

/** By a seat's name, or by null for those who have none. */
export type Seating = ReadonlyMap<string | null, readonly OccupancySpan[]>;

interface Move {
  minute: number;
  npcId: string;
  isArrival: boolean;
}

/** As many as the core names at a place. */
const MAX_NAMED = 8;

function spansOf(moves: Move[]): OccupancySpan[] {
  const present = new Set<string>();
  const spans: OccupancySpan[] = [];
  moves.sort((a, b) => a.minute - b.minute);
  for (const [index, { minute: start, npcId, isArrival }] of moves.entries()) {
    if (isArrival) present.add(npcId);
    else present.delete(npcId);
    const end = moves[index + 1]?.minute ?? start;
    if (end > start && present.size > 0)
      spans.push({ start, end, count: present.size, overCapacity: false, npcIds: [...present].slice(0, MAX_NAMED) });
  }
  return spans;
}

/** By location id, for the places that have seats. */
export function seatingOf(replay: Replay): Map<string, Seating> {
  const seated = [...replay.places.values()].filter(({ slots }) => slots.length > 0);
  const movesAt = new Map<string | null, Map<string | null, Move[]>>(
    seated.map(({ locationId, slots }) => [locationId, new Map([...slots, null].map((slotId) => [slotId, []]))]),
  );
  for (const [npcId, timeline] of replay.timelines) {
    for (const { locationId, slotId, start, end } of timeline) {
      const moves = movesAt.get(locationId)?.get(slotId);
      if (!moves) continue;
      const last = moves.at(-1);
      // A new block at the same place is the same stay.
      if (last?.npcId === npcId && last.minute === start) last.minute = end;
      else moves.push({ minute: start, npcId, isArrival: true }, { minute: end, npcId, isArrival: false });
    }
  }
  return new Map(
    seated.map(({ locationId }) => [
      locationId,
      new Map([...(movesAt.get(locationId) ?? [])].map(([slotId, moves]) => [slotId, spansOf(moves)])),
    ]),
  );
}
