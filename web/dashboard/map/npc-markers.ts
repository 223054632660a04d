// Draws the NPCs: initials for one, a count for several, or plain dots when there are too many.
import { nothing, svg, type TemplateResult } from "lit";
import type { Segment } from "../../../wasm/api/index.js";
import { initials } from "../../views/names.js";
import type { TextMeter } from "../../views/text-meter.js";
import { type Crowds, DOT_RADIUS, type Marker, type Person } from "./crowds.js";
import type { Sheet } from "./sheet.js";

/** Counts from a thousand are rounded, as "1K". */
const COUNT_FORMAT = new Intl.NumberFormat("en", { notation: "compact" });

function isInterrupted({ segment }: Person): boolean {
  return segment.state === "Interrupted";
}

/** Wide text is squeezed, so that it stays inside its circle. */
function disc(text: string, radius: number, meter: TextMeter): TemplateResult {
  const room = 2 * radius - 2;
  return svg`<circle r=${radius - 0.5}></circle>
    <text textLength=${meter.width(text) > room ? room : nothing} lengthAdjust="spacingAndGlyphs">${text}</text>`;
}

function marker(sheet: Sheet, { point, people, crowd }: Marker, isChosen: boolean, meter: TextMeter): TemplateResult {
  const { replay, markerRadius } = sheet;
  const transform = `translate(${point.join(" ")})`;
  if (people.length > 1) {
    const count = `${crowd.slots > 1 ? "+" : ""}${COUNT_FORMAT.format(people.length)}`;
    return svg`<g class="crowd-marker ${people.some(isInterrupted) ? "has-interrupted" : ""}" transform=${transform}>
      ${disc(count, markerRadius, meter)}</g>`;
  }
  const { npcId, segment } = people[0] as Person;
  return svg`<g class="npc-marker tinted" data-state=${segment.state} data-npc=${npcId} transform=${transform}
    .style=${replay.tint(segment.activity)}>${isChosen ? svg`<circle class="halo" r=${markerRadius + 1.5}></circle>` : nothing}
    ${disc(initials(replay.npcName(npcId)), markerRadius, meter)}</g>`;
}

/** One path for each colour and size, however many dots there are. A dot is larger for a crowd, and square if interrupted. */
function dots({ replay }: Sheet, markers: readonly Marker[]): TemplateResult[] {
  return [false, true].flatMap((isCrowd) => {
    const paths = new Map<string | null, string>();
    for (const { people, point } of markers) {
      if (people.length > 1 !== isCrowd) continue;
      const activity = people.some(isInterrupted) ? null : (people[0] as Person).segment.activity;
      paths.set(activity, `${paths.get(activity) ?? ""}M${Math.round(point[0])} ${Math.round(point[1])}h0`);
    }
    return [...paths].map(
      ([activity, path]) => svg`<path class="dots ${activity === null ? "is-interrupted" : "tinted"}" d=${path}
        stroke-width=${DOT_RADIUS * (isCrowd ? 3 : 1.8)} .style=${replay.tint(activity ?? "Idle")}></path>`,
    );
  });
}

/** The chosen NPC is drawn last, so that its halo is on top. */
export function npcMarkers(sheet: Sheet, crowds: Crowds, chosenId: string | null, meter: TextMeter): TemplateResult {
  const all = crowds.markers();
  const chosen = all.find(({ people }) => people[0]?.npcId === chosenId);
  const small = all.filter(({ crowd }) => crowds.isDot(crowd));
  const full = all.filter((one) => one !== chosen && !crowds.isDot(one.crowd));
  return svg`${dots(sheet, small)}${full.map((one) => marker(sheet, one, false, meter))}
    ${chosen && marker(sheet, chosen, true, meter)}`;
}

/** The points of the route that a segment is on, for a polyline. */
export function routePoints({ points }: Sheet, segment: Segment | undefined): string {
  const legs = segment?.legs ?? [];
  return [legs[0]?.from, ...legs.map((leg) => leg.to)].map((id) => (id === undefined ? "" : points.get(id))).join(" ");
}
