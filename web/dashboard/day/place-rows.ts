// The rows of the Places view. The core counts who is at each place and decides what is over capacity.
import { html, type TemplateResult } from "lit";
import type { OccupancySpan, PlaceDescription } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { covers, indexAt, rangeText } from "../../views/time.js";
import type { Row } from "../../views/timeline/rows.js";
import type { Scale } from "../../views/timeline/scale.js";
import { byArea } from "../map/areas.js";
import type { Occupancy } from "../state/analysis.js";
import { memo } from "../state/memo.js";
import { seatingOf } from "./seats.js";

/** The narrowest bars, in pixels, that show names and a count. */
const MIN_NAMES_WIDTH = 42;
const MIN_COUNT_WIDTH = 16;

function countText(count: number, capacity: number | null): string {
  return capacity === null ? `${count}` : `${count} of ${capacity}`;
}

function namedIds(span: OccupancySpan | undefined): string[] {
  return span?.npcIds.filter((npcId) => npcId !== null) ?? [];
}

function namesText(replay: Replay, span: OccupancySpan): string {
  const npcIds = namedIds(span);
  return npcIds.map((npcId) => replay.npcName(npcId)).join(", ") + (span.count > npcIds.length ? "…" : "");
}

function spanAt(spans: readonly OccupancySpan[], minute: number): OccupancySpan | undefined {
  const span = spans[indexAt(spans, minute)];
  return span && covers(span, minute) ? span : undefined;
}

function bar(
  replay: Replay,
  span: OccupancySpan,
  capacity: number | null,
  scale: Scale,
  shape = "stay",
): TemplateResult {
  const { count, overCapacity } = span;
  const names = namesText(replay, span);
  const label = count > 1 || overCapacity ? `${countText(count, capacity)}: ${names}` : names;
  const width = scale.widthOf(span);
  const shortLabel = width > MIN_COUNT_WIDTH ? count : "";
  return html`<div class="bar ${overCapacity ? "over-capacity" : shape}"
    .style=${`${scale.styleOf(span)}--strength:${Math.min(2, 0.3 + count * 0.4)}`}
    title="${rangeText(replay.run, span)} · ${overCapacity ? "Over capacity, " : ""}${label}"
  ><span>${width > MIN_NAMES_WIDTH ? label : shortLabel}</span></div>`;
}

function placeRow(replay: Replay, { locationId, capacity }: PlaceDescription, spans: readonly OccupancySpan[]): Row {
  return {
    key: `place ${locationId}`,
    label: replay.placeName(locationId),
    kind: "keeps-note",
    shows: (npcId, minute) => replay.segmentAt(npcId, minute)?.locationId === locationId,
    npcAt: (minute) => namedIds(spanAt(spans, minute))[0],
    note(minute) {
      const count = spanAt(spans, minute)?.count ?? 0;
      return count === 0 && capacity === null ? "" : countText(count, capacity);
    },
    lane: (scale) =>
      scale.visible(spans, (span) => span.overCapacity).map((span) => bar(replay, span, capacity, scale)),
  };
}

/** With no `slotId`, the row of those who have no seat. */
function seatRow(replay: Replay, locationId: string, slotId: string | null, spans: readonly OccupancySpan[]): Row {
  return {
    key: `seat ${JSON.stringify([locationId, slotId])}`,
    label: slotId ?? "No seat",
    kind: "seat",
    shows(npcId, minute) {
      const segment = replay.segmentAt(npcId, minute);
      return segment?.locationId === locationId && segment.slotId === slotId;
    },
    npcAt: (minute) => namedIds(spanAt(spans, minute))[0],
    note(minute) {
      const span = spanAt(spans, minute);
      if (span) return namesText(replay, span);
      return slotId === null ? "" : "Free";
    },
    lane: (scale) =>
      scale.visible(spans).map((span) => bar(replay, span, null, scale, slotId === null ? "unseated" : "stay")),
  };
}

const seatingIn = memo(seatingOf);

function seatRows(replay: Replay, locationId: string): Row[] {
  return [...(seatingIn(replay).get(locationId) ?? [])]
    .filter(([slotId, spans]) => slotId !== null || spans.length > 0)
    .map(([slotId, spans]) => seatRow(replay, locationId, slotId, spans));
}

/** A row for each place and seat, under its area. A place that nobody visits is listed only when it is searched for. */
export function placeRows(
  replay: Replay,
  occupancy: Occupancy,
  matches: ((...texts: (string | null)[]) => boolean) | null,
): Row[] {
  const isListed = ({ locationId, name, area, bindingType }: PlaceDescription): boolean =>
    matches ? bindingType !== null && matches(locationId, name, area) : occupancy.has(locationId);
  const areas = byArea([...replay.places.values()].filter(isListed));
  return [...areas].flatMap(([area, places]) => {
    const rows = places.flatMap((place) => [
      placeRow(replay, place, occupancy.get(place.locationId) ?? []),
      ...seatRows(replay, place.locationId),
    ]);
    if (!area && areas.size === 1) return rows;
    return [{ key: `area ${area}`, label: replay.withoutPrefix(area) || "Elsewhere", kind: "heading" }, ...rows];
  });
}
