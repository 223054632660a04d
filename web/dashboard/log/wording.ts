// A log's sightings, for people.
import type { SightingSpan } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { rangeText } from "../../views/time.js";

export function seenAt(replay: Replay, { absent, locationId }: SightingSpan): string {
  if (absent) return "Away";
  return locationId === null ? "On the road" : replay.placeName(locationId);
}

/** "08:00–11:50, 24 sightings from line 12 of the log". */
export function sightingText({ run }: Replay, { start, end, count, line }: SightingSpan): string {
  const lines = count === 1 ? `line ${line}` : `${pluralize(count, "sighting")} from line ${line}`;
  return `${rangeText(run, { start, end: end - 1 })}, ${lines} of the log`;
}
