// Says in words what a scenario decides in place of the seed. A finding's day often depends on it.
import type { ChancePin, JitterPin, PickPin } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";

/** A long log pins every jitter of every day. */
const MAX_LISTED = 200;

function dayText(day: number): string {
  return day === 0 ? "the day before" : `day ${day}`;
}

function onDay(day: number | undefined): string {
  return day === undefined ? "" : ` on ${dayText(day)}`;
}

function chanceText(replay: Replay, { npcId, variantId, comesUp, day }: ChancePin): string {
  return `${replay.npcName(npcId)}: “${variantId}” ${comesUp ? "comes up" : "does not come up"}${onDay(day)}`;
}

function shiftText({ shift, minutes = 0 }: JitterPin): string {
  if (shift === "Seeded") return "as the seed decides";
  if (shift === "Earliest" || shift === "Latest") return `at the ${shift.toLowerCase()}`;
  if (shift === "None" || minutes === 0) return "on time";
  return `${pluralize(Math.abs(minutes), "minute")} ${minutes < 0 ? "early" : "late"}`;
}

function jitterText(replay: Replay, pin: JitterPin): string {
  const { npcId, start, day } = pin;
  const since = start === undefined ? day !== undefined && dayText(day) : `${start}${onDay(day)}`;
  const who = npcId === undefined ? "Everyone" : replay.npcName(npcId);
  return `${who}: changes block ${shiftText(pin)}${since ? `, from ${since}` : ""}`;
}

function pickText(replay: Replay, { npcId, blockId, locationId, interval, day }: PickPin): string {
  const stop = interval === undefined ? "" : ` for stop ${interval + 1}`;
  return `${replay.npcName(npcId)}: “${blockId}” picks ${replay.placeName(locationId)}${stop}${onDay(day)}`;
}

function variantsText(replay: Replay, npcId: string, variantIds: readonly string[]): string {
  const names = variantIds.map((variantId) => `“${variantId}”`).join(", ");
  return `${replay.npcName(npcId)}: follows ${names ? `only ${names}` : "no variant"}`;
}

/** A line for each pin of the scenario that is playing. */
export function pinLines(replay: Replay): string[] {
  const { variants = {}, chances = [], jitter = [], picks = [] } = replay.run.scenario ?? {};
  return [
    ...Object.entries(variants).map(([npcId, variantIds]) => variantsText(replay, npcId, variantIds)),
    ...chances.map((pin) => chanceText(replay, pin)),
    ...jitter.map((pin) => jitterText(replay, pin)),
    ...picks.map((pin) => pickText(replay, pin)),
  ];
}

export function listedPins(lines: readonly string[]): readonly string[] {
  const left = lines.length - MAX_LISTED;
  return left > 0 ? [...lines.slice(0, MAX_LISTED), `And ${left.toLocaleString("en")} more`] : lines;
}
