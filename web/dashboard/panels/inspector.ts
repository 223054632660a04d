// The inspector panel: where the chosen NPC is at the playhead and why, with links to the source.

import { html, nothing, type TemplateResult } from "lit";
import type { BlockDescription, BoundLocation, Command, NpcDescription, Segment } from "../../../wasm/api/index.js";
import { isWaiting } from "../../../wasm/api/is-waiting.js";
import { humanize, seatLabel, situationLabel } from "../../views/labels.js";
import { initials } from "../../views/names.js";
import type { Replay } from "../../views/replay.js";
import { clockAt, covers, dayOf, indexAt, momentText, rangeText } from "../../views/time.js";
import { blockEditorOf } from "../day/blocks/block-editor.js";
import { eventPosition } from "../editor/event-position.js";
import { engine } from "../engine/client.js";
import { seenAt, sightingText } from "../log/wording.js";
import type { PlayedRun } from "../state/analysis.js";
import { AsyncValue } from "../state/async-value.js";
import type { Side } from "../state/panels.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { chooseSubject, subjectOf } from "../state/subject.js";
import { showSourceOf } from "../state/version.js";
import { blockForm, editingHint } from "./block-form.js";
import { breachCards } from "./breaches.js";
import { type Option, segmented } from "./controls.js";
import { npcMenu } from "./npc-menu.js";
import { type SourceLink, sourceLinks } from "./source-links.js";

const STATE_NAMES = {
  Scheduled: "On schedule",
  Idle: "No plan",
  Interrupted: "Interrupted",
  Held: "Held",
  Absent: "Away",
  Waiting: "Waiting",
};
const PICK_NAMES = { InOrder: "In turn", Random: "At random", Nearest: "The nearest of" };
const SIDES: Option<Side>[] = [
  ["before", "Before"],
  ["after", "After"],
];
const ABILITIES = [
  "behaviors",
  "dialogues",
  "interactions",
  "emotes",
  "pusher",
  "farFading",
  "secondCollider",
] as const;

/** Keeps the worker free during fast scrubbing, when nobody could read the answers. */
const SCRUB_DEBOUNCE_MS = 40;

const npcDetails = new AsyncValue(
  async ({ contract, replay }: PlayedRun, npcId: string, segment: Segment, minute: number) => {
    const query = { scenario: replay.run.scenario ?? {}, npcId, since: segment.start, minute };
    return { ...(await engine.call("npcDetails", contract, query)), segment, npcId, replay };
  },
  SCRUB_DEBOUNCE_MS,
);

function detailRow(term: string, main: unknown, ...details: unknown[]): TemplateResult {
  return html`<dt>${term}</dt><dd>${main}${details.filter(Boolean).map((detail) => html`<small>${detail}</small>`)}</dd>`;
}

function placesText(replay: Replay, { pick, everyMinutes, locationIds }: BlockDescription): string | null {
  const interval = everyMinutes !== null && pick !== "Nearest" ? `, every ${everyMinutes} min` : "";
  return pick && `${PICK_NAMES[pick]}${interval}: ${locationIds.map((id) => replay.placeName(id)).join(", ")}`;
}

/** When the run has it go and come back, and what in its schedule can send it away. */
function awayRows(sourceLink: SourceLink, replay: Replay, npc: NpcDescription, segment: Segment): TemplateResult {
  const { run } = replay;
  const timeline = replay.timelines.get(`${npc.npcId}`) ?? [];
  const isHere = ({ state }: Segment): boolean => state !== "Absent";
  const before = timeline.findLast((other) => other.start < segment.start && isHere(other));
  const after = timeline.find((other) => other.start > segment.start && isHere(other));
  const causes = [
    ...npc.variants
      .filter(({ absent }) => absent)
      .map(({ variantId, source }) => html`The variant ${sourceLink(variantId, source)}`),
    ...npc.blocks
      .filter(({ absent }) => absent)
      .map(({ blockId, source }) => html`The block ${sourceLink(blockId, source)}`),
  ];
  return html`${detailRow("Since", before ? momentText(run, before.end) : "The start of this run")}
    ${detailRow("Back", after ? momentText(run, after.start) : "Not in this run")}
    ${npc.presentWhen && detailRow("Present", sourceLink(npc.presentWhen, npc.source))}
    ${
      causes.length > 0
        ? detailRow(
            "Absences",
            causes.map((cause) => html`<div>${cause}</div>`),
          )
        : nothing
    }`;
}

function planRow(sourceLink: SourceLink, replay: Replay, npc: NpcDescription, segment: Segment): TemplateResult {
  if (segment.blockId === null)
    return detailRow("Block", "None: a gap in the schedule", sourceLink("See the schedule", npc.source));
  const block = npc.blocks.find(
    ({ blockId, variantId }) => blockId === segment.blockId && variantId === segment.variantId,
  );
  const variant = npc.variants.find(({ variantId }) => variantId !== null && variantId === segment.variantId);
  return detailRow(
    "Block",
    html`${sourceLink(segment.blockId, block?.source)}: ${block?.absent ? "Leaving" : humanize(segment.activity ?? "")}${block && `, ${rangeText(replay.run, block)}`}`,
    block && placesText(replay, block),
    block?.condition && `Only ${block.condition}`,
    variant && html`From the variant ${sourceLink(variant.variantId, variant.source)}`,
    block?.routineId &&
      html`From the routine ${sourceLink(block.routineId, block.source)}, which ${sourceLink(replay.npcName(`${npc.npcId}`), npc.source)} follows`,
  );
}

function placeRow(sourceLink: SourceLink, replay: Replay, segment: Segment, bound: BoundLocation | undefined): unknown {
  if (segment.plannedLocationId === null) return nothing;
  const place = replay.places.get(segment.plannedLocationId);
  const traits = [
    place?.bindingType && humanize(place.bindingType),
    bound?.owned && "their own",
    place?.capacity != null && `holds ${place.capacity}`,
    bound?.requiresReservation && "reserved",
  ];
  return detailRow(
    "Bound to",
    html`${sourceLink(replay.placeName(segment.plannedLocationId), place?.source)}
      <span class="aside">${traits.filter(Boolean).join(", ")}</span>`,
    bound?.interactionTag,
  );
}

/** Shows an event in the source if the tab's contract declares it, or else opens its form. Both sides play its events. */
function showEvent(session: Session, index: number): void {
  const { shown } = session.analysis;
  if (!shown) return;
  const position =
    typeof shown.scenario === "string" &&
    eventPosition(shown.contract, session.analysis.included, shown.scenario, index);
  if (position) showSourceOf(session, shown, position);
  else setState(session.panels, { span: { track: "event", index } });
}

function causeRow(
  session: Session,
  sourceLink: SourceLink,
  replay: Replay,
  npc: NpcDescription,
  segment: Segment,
): unknown {
  if (segment.ruleId !== null) {
    const rule = [...npc.weatherRules, ...replay.description.weatherRules].find(
      ({ ruleId }) => ruleId === segment.ruleId,
    );
    return detailRow(
      "Cause",
      html`The ${rule ? "" : "built-in "}weather rule ${sourceLink(html`<b>${segment.ruleId}</b>`, rule?.source)}`,
    );
  }
  const event = replay.run.events.find(
    (span) =>
      span.interruptionId === segment.interruptionId &&
      (span.npcId ?? npc.npcId) === npc.npcId &&
      covers(span, segment.start),
  );
  if (!event) return nothing;
  return detailRow(
    "Cause",
    html`The event <button type="button" class="link" @click=${() => showEvent(session, event.index)}>${event.interruptionId}</button>,
      ${rangeText(replay.run, event)}`,
  );
}

function commandRow(replay: Replay, segment: Segment, command: Command | null | undefined): TemplateResult {
  const verb = segment.moving || isWaiting(segment) ? "Go to" : "Be at";
  const still = segment.state === "Absent" ? "Be gone" : "Stay put";
  const order = segment.targetLocationId === null ? still : `${verb} ${replay.placeName(segment.targetLocationId)}`;
  const given =
    command && `${command.kind} at ${clockAt(replay.run, command.minute)}${command.issued ? "" : ", not issued"}`;
  return detailRow(
    "Command",
    html`${order} <span class="aside">${given}</span>`,
    segment.activityTag,
    segment.behaviorTag,
  );
}

/** Where the game's log last had it. */
function logRow({ logCheck, analysis, playback }: Session, played: PlayedRun, npcId: string): unknown {
  const sightings = played === analysis.shown && logCheck?.answerFor(played)?.sightings.get(npcId);
  if (!sightings) return nothing;
  const index = indexAt(sightings, playback.minute);
  const span = (sightings[index]?.start ?? Infinity) <= playback.minute ? sightings[index] : sightings[index - 1];
  if (!span || dayOf(span.end - 1) < dayOf(playback.minute)) return detailRow("Log", "Not seen yet on this day");
  const verdict = span.matches ? "no mismatch" : "a mismatch";
  const { replay } = played;
  return detailRow(
    "Log",
    html`${seenAt(replay, span)} <span class="aside">${verdict}</span>`,
    sightingText(replay, span),
  );
}

function entityRow({ entity, speed }: NpcDescription): TemplateResult {
  const abilities = ABILITIES.filter((ability) => entity[ability]).map(humanize);
  const isInert = entity.behaviors && !entity.initialBehavior;
  return detailRow(
    "Entity",
    html`<details>
      <summary>${entity.type}${isInert ? ", starts inert" : ""} <span class="aside">${abilities.join(", ")}</span></summary>
      <small>Body collider ${entity.bodyCollider.toLowerCase()}, trigger ${entity.triggerCollider.toLowerCase()}, mass ${entity.mass}</small>
    </details>`,
    speed !== 1 && `Walks at ${speed} × the usual speed`,
  );
}

/** In a comparison, says which version is being explained, and offers the other. */
function sideSwitch(session: Session, npcId: string, side: Side): unknown {
  const { comparison, panels } = session;
  if (!comparison || panels.lanes !== "npcs") return nothing;
  const note =
    side === "before"
      ? html`In <b>${comparison.baseline.name}</b>. The map and Evaluators show “after”.`
      : html`In <b>${session.name}</b>.`;
  return html`<div class="side-switch">
    ${segmented("Version", SIDES, side, (chosen) => chooseSubject(session, npcId, chosen))}<p>${note}</p>
  </div>`;
}

function missingNote(session: Session, { replay }: PlayedRun, npcId: string): TemplateResult {
  const other = session.replay && session.comparison?.earlierRunFor(session.replay)?.replay;
  const name = [session.replay, other].find((cast) => cast?.npcs.has(npcId))?.npcName(npcId) ?? npcId;
  const text = replay.run.minutes ? `${name} is not in this version.` : "This version cannot play the scenario.";
  return html`<p class="hint empty">${text}</p>`;
}

function explanation(session: Session, played: PlayedRun, npcId: string, side: Side): TemplateResult {
  const { playback } = session;
  const { replay } = played;
  const npc = replay.npcs.get(npcId);
  const segment = replay.segmentAt(npcId, playback.minute);
  if (!npc || !segment) return missingNote(session, played, npcId);
  const sourceLink = sourceLinks(session, played, side);

  // Draw from the segment at once. The worker's details for the exact minute are filled in when they arrive.
  const answer = npcDetails.request(played, npcId, segment, playback.minute);
  const exact = answer?.segment === segment ? answer : undefined;
  const bindings = answer?.replay === replay && answer.npcId === npcId ? answer.boundLocations : [];
  const bound = bindings.find(
    ({ blockId, variantId }) => blockId === segment.blockId && variantId === segment.variantId,
  );
  const name = replay.npcName(npcId);
  const state = isWaiting(segment) ? "Waiting" : segment.state;
  return html`<div class="npc-details greyed-when-stale" aria-busy=${npcDetails.isPending} .style=${replay.tint(segment.activity)}>
    <div class="title-row">
      <span class="avatar tinted" aria-hidden="true">${initials(name)}</span>
      <div><h2>${sourceLink(name, npc.source)}</h2><p>${[situationLabel(replay, segment), seatLabel(replay, segment)].filter(Boolean).join(" · ")}</p></div>
      <span class="state" data-state=${state}>${STATE_NAMES[state]}</span>
      ${side === "after" ? npcMenu(session, npcId) : nothing}
    </div>
    <p class="reason" aria-live=${playback.playing ? "off" : "polite"}>${exact?.reason ?? segment.reason}</p>
    ${side === "after" ? editingHint(session, npcId) : nothing} ${breachCards(session, sourceLink, replay, npcId)}
    <dl>
      ${logRow(session, played, npcId)}
      ${causeRow(session, sourceLink, replay, npc, segment)} ${(state === "Absent" ? awayRows : planRow)(sourceLink, replay, npc, segment)} ${placeRow(sourceLink, replay, segment, bound)}
      ${commandRow(replay, segment, exact?.command)} ${entityRow(npc)}
    </dl>
  </div>`;
}

export function inspector(session: Session): unknown {
  blockEditorOf(session).sync();
  const { played, npcId, side } = subjectOf(session);
  if (!played || npcId === null)
    return html`<p class="hint empty">Once there is a day to play, this says where each NPC is, and why.</p>`;
  const form = side === "after" && blockForm(session, npcId);
  if (form) return form;
  return html`${sideSwitch(session, npcId, side)}${explanation(session, played, npcId, side)}`;
}
