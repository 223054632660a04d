// Notes on the spells, events and story changes that a what-if keeps and does not play.
import { html, nothing } from "lit";
import { pluralize } from "../../views/labels.js";
import { LIST } from "../panels/controls.js";
import type { Entry, Spans } from "../state/spans.js";
import { stretchesOf } from "../state/spells.js";

/** Counts these spells, and the events and story changes after the last day. Empty if there are none. */
function countText(spellCount: number, { events, story }: Spans): string {
  const laterIn = (entries: readonly Entry<unknown>[]): number =>
    entries.filter(({ index }) => index === undefined).length;
  const counts = [
    spellCount > 0 && `${pluralize(spellCount, "spell")} of weather`,
    laterIn(events) > 0 && pluralize(laterIn(events), "interruption"),
    laterIn(story) > 0 && pluralize(laterIn(story), "story change"),
  ];
  return LIST.format(counts.filter((count) => count !== false));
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
