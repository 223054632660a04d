// The tracks above the timeline's rows: weather, events and expectations. Each span is drawn as a "chip".
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Check, type IconNode, X } from "lucide";
import type { MinuteRange, WeatherSpan } from "../../../wasm/api/types/simulation.js";
import { EVENT_ICONS, icon, WEATHER_ICONS } from "../icons.js";
import { EVENT_NAMES, humanize } from "../labels.js";
import type { Replay } from "../replay.js";
import { overlaps, rangeText } from "../time.js";
import type { Scale } from "./scale.js";

export type TrackKind = "weather" | "event" | "expectation";

/** A weather span, an event or an expectation's window. */
export interface Chip extends MinuteRange {
  track: TrackKind;
  /** Its index in the scenario's or the run's list. */
  index: number;
  icon: IconNode;
  label: string;
  className: string;
  npcId: string | null;
  /** Keeps its element, and so the keyboard's focus, when its index changes. */
  key?: string;
  /** Weather that is not played, because other weather lies over it. It is drawn beneath the rest. */
  isCovered?: boolean;
}

export interface Track {
  kind: TrackKind;
  label: string;
  chips: Chip[];
}

/** Lets a host make weather and events editable. */
export interface TrackEditor {
  /** Returns undefined for a track that it does not edit. */
  draw(track: Track, scale: Scale): TemplateResult | undefined;
}

/** In pixels. An event's label is long, and goes beside a chip that is too narrow for it. */
const MIN_LABEL_WIDTH: Record<TrackKind, number> = { weather: 48, event: 120, expectation: 72 };
const MIN_EVENT_WIDTH = 18;
const MIN_CAPTION_WIDTH = 60;

export function weatherChip(span: Omit<WeatherSpan, "weatherId">): Chip {
  return {
    ...span,
    track: "weather",
    icon: WEATHER_ICONS[span.weatherType],
    label: humanize(span.weatherType),
    className: span.weatherType.toLowerCase(),
    npcId: null,
  };
}

export function tracksOf(replay: Replay): Track[] {
  const { weather, events, expectations } = replay.run;
  const eventChips = events.map(
    (span): Chip => ({
      ...span,
      track: "event",
      icon: EVENT_ICONS[span.type],
      label: `${EVENT_NAMES[span.type]}: ${span.npcId === null ? "everyone" : replay.npcName(span.npcId)}`,
      className: "",
    }),
  );
  const expectationChips = expectations.map(
    (span, index): Chip => ({
      ...span,
      index,
      track: "expectation",
      icon: span.kept ? Check : X,
      label: `${span.expectationId ?? replay.placeName(span.locationId)}: ${span.kept ? "kept" : "broken"}`,
      className: span.kept ? "kept" : "broken",
    }),
  );
  return [
    { kind: "weather", label: "Weather", chips: weather.map(weatherChip) },
    { kind: "event", label: "Interruptions", chips: eventChips },
    { kind: "expectation", label: "Expectations", chips: expectationChips },
  ];
}

export function chipTitle(replay: Replay, chip: Chip): string {
  return `${chip.label}, ${rangeText(replay.run, chip)}`;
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
  const shown = chips.filter((chip) => overlaps(chip, scale));
  const lastOnLevel: Chip[] = [];
  const placements = new Map<Chip, { level: number; clearUntil: number }>();
  const inOrder = (a: Chip, b: Chip): number =>
    Number(a.isCovered ?? 0) - Number(b.isCovered ?? 0) || a.start - b.start;
  for (const chip of shown.toSorted(inOrder)) {
    const free = lastOnLevel.findIndex(({ end }) => end <= chip.start);
    const level = free < 0 ? lastOnLevel.length : free;
    const before = placements.get(lastOnLevel[level] as Chip);
    if (before) before.clearUntil = chip.start;
    lastOnLevel[level] = chip;
    placements.set(chip, { level, clearUntil: scale.end });
  }
  const captions = [...placements].flatMap(([chip, { level, clearUntil }]) => {
    const beside = { start: Math.max(chip.end, chip.start + scale.minutesIn(MIN_EVENT_WIDTH)), end: clearUntil };
    if (
      chip.track !== "event" ||
      scale.widthOf(chip) >= MIN_LABEL_WIDTH.event ||
      scale.widthOf(beside) < MIN_CAPTION_WIDTH
    )
      return [];
    return html`<span class="caption" aria-hidden="true" .style=${`${scale.styleOf(beside)}--level:${level}`}>${chip.label}</span>`;
  });
  return html`<div class="chips" .style=${`--levels:${Math.max(1, lastOnLevel.length)}`}>
    ${repeat(
      shown,
      (chip) => chip.key ?? chip.index,
      (chip) =>
        draw(
          chip,
          `${scale.styleOf(chip, chip.track === "event" ? MIN_EVENT_WIDTH : 0)}--level:${placements.get(chip)?.level};`,
        ),
    )}
    ${captions}
  </div>`;
}

export function readOnlyTrack(replay: Replay, track: Track, scale: Scale): TemplateResult {
  return stackedChips(track.chips, scale, (chip, style) => {
    const title = chipTitle(replay, chip);
    return html`<div class="chip ${chip.track} ${chip.className}" role="img" aria-label=${title} title=${title}
      .style=${style}>${chipContent(chip, scale)}</div>`;
  });
}
