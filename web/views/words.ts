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
export function spaced(name: string): string {
  return name.replace(/([a-z])([A-Z])(?=[a-z])/g, (_, last: string, first: string) => `${last} ${first.toLowerCase()}`);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function whereabouts(replay: Replay, now: NpcActivity): string {
  if (now.locationId !== null) return `At ${replay.placeName(now.locationId)}`;
  if (now.moving && now.targetLocationId !== null) return `Walking to ${replay.placeName(now.targetLocationId)}`;
  return now.legs?.length ? "Stopped on the road" : "Not placed";
}

/** The activity, or what has taken its place. */
export function doing(now: NpcActivity): string {
  if (now.state === "Held") return "Held";
  if (now.state !== "Interrupted") return spaced(now.activity);
  return now.interruptionType && now.ruleId === null ? EVENT_NAMES[now.interruptionType] : "Weather response";
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
