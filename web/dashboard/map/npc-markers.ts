// Draws the NPCs: initials for one, a count for several, or plain dots when there are too many.
import { nothing, svg, type TemplateResult } from "lit";
import { initials } from "../../views/names.js";
import type { TextMeter } from "../../views/text-meter.js";
import { type Crowds, DOT_RADIUS, type Marker, type Person } from "./crowds.js";
import type { Sheet } from "./sheet.js";
import { outline } from "./ways.js";

/** More could not be told apart. */
const MAX_WAYS = 40;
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
  const { npcId, segment, isUnseen } = people[0] as Person;
  return svg`<g class="npc-marker tinted ${isUnseen ? "is-unseen" : ""}" data-state=${segment.state} data-npc=${npcId} transform=${transform}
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

/** Among floor plans, where no roads are drawn: the ways of those in view who walk, and the routes of a listed place. */
export function otherWays(sheet: Sheet, crowds: Crowds, listedId: string | null): string {
  if (!sheet.isAtlas) return "";
  const { ways, replay } = sheet;
  const walkers = crowds.markers().flatMap(({ people }) => people.filter(({ segment }) => segment.moving));
  const walks = walkers.length > MAX_WAYS ? [] : walkers.map(({ npcId, segment }) => ways.ofWalk(npcId, segment));
  const routes = replay.description.routes.filter(({ from, to }) => from === listedId || to === listedId);
  return [...walks, ...routes.slice(0, MAX_WAYS).map((route) => ways.ofRoute(route))].map(outline).join("");
}
