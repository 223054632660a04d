// Turns the engine's values into text for people.
import { isWaiting } from "../../wasm/api/is-waiting.js";
import type { EventType, StoryChange } from "../../wasm/api/types/input.js";
import type { ClosureSpan, NpcActivity } from "../../wasm/api/types/simulation.js";
import type { Replay } from "./replay.js";

export const EVENT_NAMES: Record<EventType, string> = {
  Combat: "Fight",
  PlayerInteraction: "Player interaction",
  Weather: "Weather alert",
  Custom: "Custom event",
};

/** "TavernVisit" is "Tavern visit". */
export function humanize(name: string): string {
  return name.replace(/([a-z])([A-Z])(?=[a-z])/g, (_, last: string, first: string) => `${last} ${first.toLowerCase()}`);
}

export function pluralize(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function locationLabel(replay: Replay, segment: NpcActivity): string {
  if (segment.state === "Absent") return "Away";
  if (segment.locationId !== null)
    return `${isWaiting(segment) ? "Waiting at" : "At"} ${replay.placeName(segment.locationId)}`;
  if (segment.moving && segment.targetLocationId !== null)
    return `Walking to ${replay.placeName(segment.targetLocationId)}`;
  return segment.legs?.length ? "Stopped on the road" : "Not placed";
}

/** As `locationLabel`, but only the place's name where it is simply there. */
export function shortLocationLabel(replay: Replay, segment: NpcActivity): string {
  return segment.locationId === null || isWaiting(segment)
    ? locationLabel(replay, segment)
    : replay.placeName(segment.locationId);
}

/** The NPC's activity, or the interruption that replaces it. */
export function activityLabel(segment: NpcActivity): string {
  if (segment.state === "Held") return "Held";
  if (segment.state !== "Interrupted") return humanize(segment.activity ?? "Away");
  return segment.interruptionType && segment.ruleId === null
    ? EVENT_NAMES[segment.interruptionType]
    : "Weather response";
}

/** Where it is and what it does. */
export function situationLabel(replay: Replay, segment: NpcActivity): string {
  return segment.state === "Absent" ? "Away" : `${locationLabel(replay, segment)} · ${activityLabel(segment)}`;
}

/** Empty unless it stands at a place that has seats. */
export function seatLabel(replay: Replay, { locationId, slotId }: NpcActivity): string {
  if (slotId !== null) return `Seat: ${slotId}`;
  return locationId !== null && replay.places.get(locationId)?.slots.length ? "No seat" : "";
}

export function routeLabel(replay: Replay, { index, from, to }: Pick<ClosureSpan, "index" | "from" | "to">): string {
  return [from, to].map((id) => replay.placeName(id)).join(replay.description.routes[index]?.oneWay ? " → " : " – ");
}

export function storyChangeLabel({ variables = {}, setFlags = [], clearFlags = [] }: StoryChange): string {
  const parts = [
    ...Object.entries(variables).map(([id, value]) => `${id} = ${value}`),
    ...setFlags.map((flag) => `set ${flag}`),
    ...clearFlags.map((flag) => `clear ${flag}`),
  ];
  return parts.join(", ") || "Nothing changes";
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
