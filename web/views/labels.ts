// Turns the engine's values into text for people.
import type { EventType } from "../../wasm/api/types/input.js";
import type { NpcActivity } from "../../wasm/api/types/simulation.js";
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
  if (segment.locationId !== null) return `At ${replay.placeName(segment.locationId)}`;
  if (segment.moving && segment.targetLocationId !== null)
    return `Walking to ${replay.placeName(segment.targetLocationId)}`;
  return segment.legs?.length ? "Stopped on the road" : "Not placed";
}

/** The NPC's activity, or the interruption that replaces it. */
export function activityLabel(segment: NpcActivity): string {
  if (segment.state === "Held") return "Held";
  if (segment.state !== "Interrupted") return humanize(segment.activity);
  return segment.interruptionType && segment.ruleId === null
    ? EVENT_NAMES[segment.interruptionType]
    : "Weather response";
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
