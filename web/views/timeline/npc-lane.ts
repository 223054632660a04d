import { html, nothing, type TemplateResult } from "lit";
import { Hand } from "lucide";
import type { Segment } from "../../../wasm/api/types/simulation.js";
import { EVENT_ICONS, icon } from "../icons.js";
import type { Replay } from "../replay.js";
import { rangeText } from "../time.js";
import { doing, spaced, whereabouts } from "../words.js";
import type { Scale } from "./scale.js";

const ICON_ROOM = 16;
const LABEL_ROOM = 50;
const plans = new WeakMap<readonly Segment[], Segment[]>();

/** The plan under a timeline: every segment names the active block, interrupted or not. */
function planOf(timeline: readonly Segment[]): Segment[] {
  const known = plans.get(timeline);
  if (known) return known;
  const plan: Segment[] = [];
  for (const segment of timeline) {
    if (segment.blockId === null) continue;
    const last = plan.at(-1);
    const goesOn = last?.end === segment.start && last.blockId === segment.blockId;
    if (goesOn && last.variantId === segment.variantId) last.end = segment.end;
    else plan.push({ ...segment });
  }
  plans.set(timeline, plan);
  return plan;
}

/** The classes that give a segment its colour and shape. */
function segmentShape({ state, moving }: Pick<Segment, "state" | "moving">): string {
  const kind = { Scheduled: "stay", Idle: "idle", Interrupted: "interrupted", Held: "held" }[state];
  if (!moving) return kind;
  return state === "Interrupted" ? "travel diverted" : "travel";
}

function bar(replay: Replay, segment: Segment, scale: Scale): TemplateResult {
  const room = segment.moving ? 0 : scale.pixelsOf(segment);
  const mark = segment.state === "Held" ? Hand : segment.interruptionType && EVENT_ICONS[segment.interruptionType];
  const label = segment.locationId === null ? whereabouts(replay, segment) : replay.placeName(segment.locationId);
  const title = `${rangeText(replay.run, segment)} · ${doing(segment)} · ${whereabouts(replay, segment)}`;
  return html`<div class="bar ${segmentShape(segment)} "
    title="${title}\n${segment.reason}" .style=${scale.place(segment) + replay.tint(segment.activity)}
  >${mark && room >= ICON_ROOM ? icon(mark) : nothing}${room >= LABEL_ROOM ? html`<span>${label}</span>` : nothing}</div>`;
}

function planStrip(replay: Replay, stretch: Segment, scale: Scale): TemplateResult {
  const place = stretch.plannedLocationId === null ? "" : ` at ${replay.placeName(stretch.plannedLocationId)}`;
  return html`<div class="plan" .style=${scale.place(stretch) + replay.tint(stretch.activity)}
    title="Planned ${rangeText(replay.run, stretch)}: ${spaced(stretch.activity)}${place}"></div>`;
}

/** What an NPC did, over a thin strip of what was planned. */
export function npcLane(replay: Replay, npcId: string, scale: Scale): TemplateResult {
  const timeline = replay.timelines.get(npcId) ?? [];
  const segments = scale.visible(timeline, (segment) => segment.state === "Interrupted");
  return html`${segments.map((segment) => bar(replay, segment, scale))}
    ${scale.visible(planOf(timeline)).map((stretch) => planStrip(replay, stretch, scale))}`;
}
