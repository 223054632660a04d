// The bars on the editable tracks. A spell that others lie over has a bar for each part that shows, or one beneath the
// rest if no part does.
import type { MinuteRange } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { type Chip, weatherChip } from "../../views/timeline/tracks.js";
import type { Entry, SpanId, Spans, Track } from "../state/spans.js";
import { stretchesOf } from "../state/spells.js";

export interface Bar extends Chip {
  /** Absent for a gap between spells. */
  owner?: { span: SpanId; whole: MinuteRange };
}

export function nameOf({ track, id }: SpanId): string {
  return `${track}-${id}`;
}

function barOf(chip: Chip, span: SpanId, whole: MinuteRange, part = 0): Bar {
  return { ...chip, key: `${nameOf(span)} ${part}`, owner: { span, whole } };
}

/** `chips` are the run's weather, one for each stretch. */
export function weatherBars({ spells, run }: Spans, chips: readonly Chip[], replay: Replay): Bar[] {
  const partCounts = new Map<number, number>();
  const seen = stretchesOf(spells, run.minutes).map(({ spell }, index): Bar => {
    const chip = chips[index] as Chip;
    if (!spell) return chip;
    const { id, start, end = run.minutes } = spell;
    const part = partCounts.get(id) ?? 0;
    partCounts.set(id, part + 1);
    return barOf(chip, { track: "weather", id }, { start, end }, part);
  });
  const covered = spells
    .filter(({ id, start }) => !partCounts.has(id) && start < run.minutes)
    .map(({ id, start, end = run.minutes, state: { weatherType } }) => {
      const chip = weatherChip(replay, { start, end: Math.min(end, run.minutes), index: -1, weatherType });
      return barOf(
        { ...chip, label: `${chip.label} (covered)`, className: `${chip.className} covered`, isBeneath: true },
        { track: "weather", id },
        { start, end },
      );
    });
  return [...seen, ...covered];
}

function entryBars(track: Track, list: readonly Entry<unknown>[], chips: readonly Chip[]): Bar[] {
  const entries = new Map(list.map((entry) => [entry.index, entry]));
  return chips.map((chip) => {
    const entry = entries.get(chip.index);
    return entry ? barOf(chip, { track, id: entry.id }, { start: chip.start, end: chip.end }) : chip;
  });
}

export function eventBars({ events }: Spans, chips: readonly Chip[]): Bar[] {
  return entryBars("event", events, chips);
}

export function storyBars({ story }: Spans, chips: readonly Chip[]): Bar[] {
  return entryBars("story", story, chips);
}
