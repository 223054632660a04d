import { html } from "lit";
import type { MinuteRange, PlaceDescription } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { covers, indexAt, rangeText } from "../../views/time.js";
import type { Row } from "../../views/timeline/rows.js";
import type { Scale } from "../../views/timeline/scale.js";
import { byArea } from "../map/areas.js";

interface Visit extends MinuteRange {
  npcId: string;
}

/** A time in which the same NPCs stand at a place. */
interface Company extends MinuteRange {
  count: number;
  /** The first few of them. */
  npcIds: string[];
}

const MOST_NAMED = 8;

function visitsByPlace(replay: Replay): Map<string, Visit[]> {
  const visits = new Map<string, Visit[]>();
  for (const [npcId, timeline] of replay.timelines) {
    for (const { locationId, start, end } of timeline) {
      if (locationId === null) continue;
      const here = visits.get(locationId) ?? [];
      const last = here.at(-1);
      if (last?.npcId === npcId && last.end === start) last.end = end;
      else here.push({ npcId, start, end });
      visits.set(locationId, here);
    }
  }
  return visits;
}

function companies(visits: readonly Visit[]): Company[] {
  const moves = visits.flatMap((visit) => [visit.start, visit.end].map((minute) => ({ minute, visit })));
  moves.sort((a, b) => a.minute - b.minute);
  const present = new Set<Visit>();
  const result: Company[] = [];
  for (const [index, { minute, visit }] of moves.entries()) {
    if (!present.delete(visit)) present.add(visit);
    const end = moves[index + 1]?.minute ?? minute;
    if (end === minute || present.size === 0) continue;
    const npcIds: string[] = [];
    for (const { npcId } of present) if (npcIds.push(npcId) === MOST_NAMED) break;
    result.push({ start: minute, end, count: present.size, npcIds });
  }
  return result;
}

function placeRow(replay: Replay, { locationId, capacity }: PlaceDescription, visits: readonly Visit[]): Row {
  let known: Company[] | undefined;
  const all = (): Company[] => (known ??= companies(visits));
  const at = (minute: number): Company | undefined => {
    const company = all()[indexAt(all(), minute)];
    return company && covers(company, minute) ? company : undefined;
  };
  const fill = (count: number): string => (capacity === null ? `${count}` : `${count} of ${capacity}`);
  const isCrowded = ({ count }: Company): boolean => capacity !== null && count > capacity;
  const bar = (company: Company, scale: Scale): unknown => {
    const names = company.npcIds.map((id) => replay.npcName(id)).join(", ") + (company.count > MOST_NAMED ? "…" : "");
    const label = company.count > 1 || isCrowded(company) ? `${fill(company.count)}: ${names}` : names;
    const room = scale.pixelsOf(company);
    return html`<div class="bar ${isCrowded(company) ? "crowded" : "stay"}"
      .style=${`${scale.place(company)}--strength:${Math.min(2, 0.3 + company.count * 0.4)}`}
      title="${rangeText(replay.run, company)} · ${isCrowded(company) ? "Over capacity, " : ""}${label}"
    ><span>${room > 42 ? label : room > 16 ? company.count : ""}</span></div>`;
  };
  return {
    key: `place ${locationId}`,
    label: replay.placeName(locationId),
    kind: "noted",
    shows: (npcId, minute) => replay.segmentAt(npcId, minute)?.locationId === locationId,
    npcAt: (minute) => at(minute)?.npcIds[0],
    note: (minute) => (at(minute) || capacity !== null ? fill(at(minute)?.count ?? 0) : ""),
    lane: (scale) => scale.visible(all(), isCrowded).map((company) => bar(company, scale)),
  };
}

/** Who is at each place, under its area. A place that nobody visits is listed only when it is searched for. */
export function placeRows(replay: Replay, matches: ((...texts: (string | null)[]) => boolean) | null): Row[] {
  const visits = visitsByPlace(replay);
  const isListed = ({ locationId, name, area, bindingType }: PlaceDescription): boolean =>
    matches ? bindingType !== null && matches(locationId, name, area) : visits.has(locationId);
  const areas = byArea([...replay.places.values()].filter(isListed));
  return [...areas].flatMap(([area, places]) => [
    ...(area || areas.size > 1
      ? [{ key: `area ${area}`, label: replay.withoutPrefix(area) || "Elsewhere", kind: "heading" }]
      : []),
    ...places.map((place) => placeRow(replay, place, visits.get(place.locationId) ?? [])),
  ]);
}
