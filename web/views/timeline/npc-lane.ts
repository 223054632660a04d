import { html, nothing, type TemplateResult } from "lit";
import { Ban, Hand } from "lucide";
import { isWaiting } from "../../../wasm/api/is-waiting.js";
import type { Segment } from "../../../wasm/api/types/simulation.js";
import { EVENT_ICONS, icon } from "../icons.js";
import { humanize, seatLabel, shortLocationLabel, situationLabel } from "../labels.js";
import type { Replay } from "../replay.js";
import { rangeText } from "../time.js";
import type { Scale } from "./scale.js";

const MIN_ICON_WIDTH = 16;
const MIN_LABEL_WIDTH = 50;
const SHAPES = { Scheduled: "stay", Idle: "idle", Interrupted: "interrupted", Held: "held", Absent: "away" };
const STRETCH_KEYS = ["blockId", "variantId", "plannedLocationId"] as const;
/** Lanes are drawn on every frame, and making the plans of 30 NPCs for a year takes 16 ms. */
const plans = new WeakMap<readonly Segment[], Segment[]>();

/**
 * Merges segments into the planned blocks, each cut where its place changes, as on a patrol. Every segment names the
 * active block, even during an interruption.
 */
function planOf(timeline: readonly Segment[]): Segment[] {
  const known = plans.get(timeline);
  if (known) return known;
  const plan: Segment[] = [];
  for (const segment of timeline) {
    if (segment.blockId === null) continue;
    const last = plan.at(-1);
    const continues = last?.end === segment.start && STRETCH_KEYS.every((key) => last[key] === segment[key]);
    if (continues) last.end = segment.end;
    else plan.push({ ...segment });
  }
  plans.set(timeline, plan);
  return plan;
}

/** The classes that give a segment its colour and shape. */
function segmentShape(segment: Segment): string {
  if (isWaiting(segment)) return "waiting";
  if (!segment.moving) return SHAPES[segment.state];
  return segment.state === "Interrupted" ? "travel diverted" : "travel";
}

function bar(replay: Replay, segment: Segment, scale: Scale): TemplateResult {
  const width = segment.moving ? 0 : scale.widthOf(segment);
  const eventIcon = isWaiting(segment) ? Ban : segment.interruptionType && EVENT_ICONS[segment.interruptionType];
  const mark = segment.state === "Held" ? Hand : eventIcon;
  const label = shortLocationLabel(replay, segment);
  const title = [rangeText(replay.run, segment), situationLabel(replay, segment), seatLabel(replay, segment)]
    .filter(Boolean)
    .join(" · ");
  return html`<div class="bar ${segmentShape(segment)} "
    title="${title}\n${segment.reason}" .style=${scale.styleOf(segment) + replay.tint(segment.activity)}
  >${mark && width >= MIN_ICON_WIDTH ? icon(mark) : nothing}${width >= MIN_LABEL_WIDTH ? html`<span>${label}</span>` : nothing}</div>`;
}

function planStrip(replay: Replay, block: Segment, scale: Scale): TemplateResult {
  const place = block.plannedLocationId === null ? "" : ` at ${replay.placeName(block.plannedLocationId)}`;
  return html`<div class="plan" .style=${scale.styleOf(block) + replay.tint(block.activity)}
    title="Planned ${rangeText(replay.run, block)}: ${humanize(block.activity ?? "")}${place}"></div>`;
}

/** What an NPC did, over a thin strip of what was planned. */
export function npcLane(replay: Replay, npcId: string, scale: Scale): TemplateResult {
  const timeline = replay.timelines.get(npcId) ?? [];
  const segments = scale.visible(timeline, (segment) => segment.state === "Interrupted");
  return html`${segments.map((segment) => bar(replay, segment, scale))}
    ${scale.visible(planOf(timeline)).map((block) => planStrip(replay, block, scale))}`;
}
