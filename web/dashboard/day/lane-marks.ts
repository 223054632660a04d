// What is drawn over an NPC's lane: the crowds that it stands in, and the span of the chosen finding.
import { html, nothing } from "lit";
import type { MinuteRange } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { indexAt, overlaps, rangeText } from "../../views/time.js";
import type { Scale } from "../../views/timeline/scale.js";
import type { Crowding } from "./crowding.js";

interface CrowdedStay extends MinuteRange {
  locationId: string;
}

/** The parts of an NPC's stays in view that fall in a crowd. */
function crowdedStays(replay: Replay, npcId: string, crowding: Crowding, view: MinuteRange): CrowdedStay[] {
  const timeline = replay.timelines.get(npcId) ?? [];
  const stays: CrowdedStay[] = [];
  for (const segment of timeline.slice(indexAt(timeline, view.start), indexAt(timeline, view.end) + 1)) {
    const { locationId } = segment;
    const crowds = locationId !== null && crowding.get(locationId);
    if (!crowds) continue;
    for (const crowd of crowds.slice(indexAt(crowds, segment.start), indexAt(crowds, segment.end) + 1)) {
      if (!overlaps(crowd, segment)) continue;
      const [start, end] = [Math.max(crowd.start, segment.start), Math.min(crowd.end, segment.end)];
      const last = stays.at(-1);
      if (last?.end === start && last.locationId === locationId) last.end = end;
      else stays.push({ start, end, locationId });
    }
  }
  return stays;
}

export function crowdMarks(replay: Replay, npcId: string, crowding: Crowding, scale: Scale): unknown {
  if (crowding.size === 0) return nothing;
  return scale.visible(crowdedStays(replay, npcId, crowding, scale)).map((stay) => {
    const title = `${rangeText(replay.run, stay)} · Over capacity at ${replay.placeName(stay.locationId)}`;
    return html`<div class="crowded" role="img" title=${title} .style=${scale.styleOf(stay)}></div>`;
  });
}

export function findingMark(range: MinuteRange, scale: Scale): unknown {
  return range.end > range.start && overlaps(range, scale)
    ? html`<div class="finding-mark" .style=${scale.styleOf(range)}></div>`
    : nothing;
}

/** For one side of a comparison that has no day for the NPC. */
export function emptyLane({ run }: Replay): unknown {
  return html`<span class="empty-lane">${run.minutes ? "Not in this version" : "This version cannot play the day"}</span>`;
}
