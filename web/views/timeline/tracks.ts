// The tracks above the timeline's rows: weather, events, story changes and closed routes. Each span is drawn as a "chip".
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Ban, Flag, type IconNode } from "lucide";
import type { MinuteRange, WeatherSpan } from "../../../wasm/api/types/simulation.js";
import { EVENT_ICONS, icon } from "../icons.js";
import { EVENT_NAMES, routeLabel, storyChangeLabel } from "../labels.js";
import type { Replay } from "../replay.js";
import { covers, overlaps, rangeText } from "../time.js";
import { weatherLook } from "../weather.js";
import type { Scale } from "./scale.js";

export type TrackKind = "weather" | "event" | "story" | "closure" | "expectation";

/** A span on a track. A story change ends where it starts. */
export interface Chip extends MinuteRange {
  track: TrackKind;
  /** Its index in the scenario's or the run's list. */
  index: number;
  icon: IconNode;
  label: string;
  className: string;
  /** Further lines for its tooltip. */
  details?: (string | null)[];
  /** Keeps its element, and so the keyboard's focus, when its index changes. */
  key?: string;
  /** It is drawn on a level beneath the rest, as is weather that other weather lies over. */
  isBeneath?: boolean;
}

export interface Track {
  kind: TrackKind;
  label: string;
  chips: Chip[];
}

/** Lets a host make tracks editable. */
export interface TrackEditor {
  /** Returns undefined for a track that it does not edit. */
  draw(track: Track, scale: Scale): TemplateResult | undefined;
}

/** In pixels. A captioned chip that is too narrow for its label has it beside it. */
const MIN_LABEL_WIDTH: Record<TrackKind, number> = {
  weather: 48,
  event: 120,
  story: 120,
  closure: 48,
  expectation: 72,
};
const MIN_CAPTIONED_WIDTH = 18;
const MIN_CAPTION_WIDTH = 60;

function isCaptioned({ track, className }: Chip): boolean {
  return track === "event" || track === "story" || className === "broken";
}

export function weatherChip({ description }: Replay, span: Omit<WeatherSpan, "weatherId">): Chip {
  return { ...span, track: "weather", ...weatherLook(description, span.weatherType) };
}

/** Routes that close and open together, such as the two halves of a ford, share a chip. */
function closureChips(replay: Replay): Chip[] {
  const chips = new Map<string, Chip>();
  for (const span of replay.run.closures) {
    const key = `${span.start} ${span.end}`;
    const label = [chips.get(key)?.label, routeLabel(replay, span)].filter(Boolean).join(", ");
    chips.set(key, { ...span, key, track: "closure", icon: Ban, label, className: "" });
  }
  return [...chips.values()];
}

/** All but the expectations, which `ExpectationTrack` draws. */
export function tracksOf(replay: Replay): Track[] {
  const { weather, events, changes, scenario } = replay.run;
  const eventChips = events.map(
    (span): Chip => ({
      ...span,
      track: "event",
      icon: EVENT_ICONS[span.type],
      label: `${EVENT_NAMES[span.type]}: ${span.npcId === null ? "everyone" : replay.npcName(span.npcId)}`,
      className: "",
    }),
  );
  const storyChips = changes.map(
    ({ minute, index }): Chip => ({
      start: minute,
      end: minute,
      index,
      track: "story",
      icon: Flag,
      label: storyChangeLabel(scenario?.changes?.[index] ?? {}),
      className: "",
    }),
  );
  return [
    { kind: "weather", label: "Weather", chips: weather.map((span) => weatherChip(replay, span)) },
    { kind: "event", label: "Interruptions", chips: eventChips },
    { kind: "story", label: "Story", chips: storyChips },
    { kind: "closure", label: "Closed routes", chips: closureChips(replay) },
  ];
}

export function chipTitle(replay: Replay, chip: Chip): string {
  return `${chip.label}, ${rangeText(replay.run, chip)}`;
}

export function chipTooltip(replay: Replay, chip: Chip): string {
  return [chipTitle(replay, chip), ...(chip.details ?? [])].filter(Boolean).join("\n");
}

export function chipContent(chip: Chip, scale: Scale): TemplateResult {
  return html`${icon(chip.icon)}${scale.widthOf(chip) >= MIN_LABEL_WIDTH[chip.track] ? html`<span>${chip.label}</span>` : nothing}`;
}

/** Draws the visible chips, each on the first level where it overlaps no other. `draw` gets each one's CSS. */
export function stackedChips<Item extends Chip>(
  chips: readonly Item[],
  scale: Scale,
  draw: (chip: Item, style: string) => TemplateResult,
): TemplateResult {
  const shown = chips.filter((chip) => overlaps(chip, scale) || covers(scale, chip.start));
  const drawnEnd = (chip: Chip): number =>
    isCaptioned(chip) ? Math.max(chip.end, chip.start + scale.minutesIn(MIN_CAPTIONED_WIDTH)) : chip.end;
  const lastOnLevel: Chip[] = [];
  const placements = new Map<Chip, { level: number; clearUntil: number }>();
  const inOrder = (a: Chip, b: Chip): number =>
    Number(a.isBeneath ?? 0) - Number(b.isBeneath ?? 0) || a.start - b.start;
  for (const chip of shown.toSorted(inOrder)) {
    const free = lastOnLevel.findIndex((last) => (last.track === "story" ? drawnEnd(last) : last.end) <= chip.start);
    const level = free < 0 ? lastOnLevel.length : free;
    const before = placements.get(lastOnLevel[level] as Chip);
    if (before) before.clearUntil = chip.start;
    lastOnLevel[level] = chip;
    placements.set(chip, { level, clearUntil: scale.end });
  }
  const captions = [...placements].flatMap(([chip, { level, clearUntil }]) => {
    const beside = { start: drawnEnd(chip), end: clearUntil };
    if (
      !isCaptioned(chip) ||
      scale.widthOf(chip) >= MIN_LABEL_WIDTH[chip.track] ||
      scale.widthOf(beside) < MIN_CAPTION_WIDTH
    )
      return [];
    return html`<span class="caption of-${chip.track}" aria-hidden="true" .style=${`${scale.styleOf(beside)}--level:${level}`}>${chip.label}</span>`;
  });
  return html`<div class="chips" .style=${`--levels:${Math.max(1, lastOnLevel.length)}`}>
    ${repeat(
      shown,
      (chip) => chip.key ?? chip.index,
      (chip) =>
        draw(
          chip,
          `${scale.styleOf(chip, isCaptioned(chip) ? MIN_CAPTIONED_WIDTH : 0)}--level:${placements.get(chip)?.level};`,
        ),
    )}
    ${captions}
  </div>`;
}

export function readOnlyChip(replay: Replay, chip: Chip, scale: Scale, style: string): TemplateResult {
  return html`<div class="chip ${chip.track} ${chip.className}" role="img" aria-label=${chipTitle(replay, chip)}
    title=${chipTooltip(replay, chip)} .style=${style}>${chipContent(chip, scale)}</div>`;
}

export function trackRow(
  name: string,
  label: unknown,
  lane: unknown,
  press: (event: PointerEvent) => void,
): TemplateResult {
  return html`<div class="track" role="group" aria-label=${name}>
    <span class="track-label">${label}</span><div class="lane" @pointerdown=${press}>${lane}</div>
  </div>`;
}
