// Notes on the spells and events that a what-if keeps and does not play.
import { html, nothing } from "lit";
import { pluralize } from "../../views/labels.js";
import type { Spans } from "../state/spans.js";
import { stretchesOf } from "../state/spells.js";

/** Counts these spells, and the events that start after the last day. Empty if there are none of either. */
function countText(spellCount: number, { events }: Spans): string {
  const eventCount = events.filter(({ index }) => index === undefined).length;
  const counts = [
    spellCount > 0 && `${pluralize(spellCount, "spell")} of weather`,
    eventCount > 0 && pluralize(eventCount, "interruption"),
  ];
  return counts.filter(Boolean).join(" and ");
}

export function laterNote(spans: Spans): unknown {
  const counts = countText(spans.spells.filter(({ start }) => start >= spans.run.minutes).length, spans);
  return counts ? html`<p class="hint">Kept for when you play more days: ${counts}.</p>` : nothing;
}

export function unsavedNote(spans: Spans): unknown {
  const played = new Set(stretchesOf(spans.spells, spans.run.minutes).map(({ spell }) => spell));
  const counts = countText(spans.spells.filter((spell) => !played.has(spell)).length, spans);
  return counts ? html`<p class="hint">This leaves out what is covered or after the last day: ${counts}.</p>` : nothing;
}
