import { html, nothing, type TemplateResult } from "lit";
import type {
  BoundLocation,
  Command,
  EntityCapabilities,
  NpcDescription,
  Segment,
  SourcePosition,
} from "../../../wasm/api/index.js";
import { initials } from "../../views/names.js";
import type { Replay } from "../../views/replay.js";
import { clockAt, covers, rangeText } from "../../views/time.js";
import { doing, spaced, whereabouts } from "../../views/words.js";
import { nodeAt } from "../editor/json-keys.js";
import { engine } from "../engine/client.js";
import type { Shown } from "../state/analysis.js";
import { Derived } from "../state/derived.js";
import { assign } from "../state/redraw.js";
import type { Session } from "../state/session.js";

const STATE_NAMES = { Scheduled: "On schedule", Idle: "No plan", Interrupted: "Interrupted", Held: "Held" };
const ABILITIES = [
  "behaviors",
  "dialogues",
  "interactions",
  "emotes",
  "pusher",
  "farFading",
  "secondCollider",
] as const;

/** While the playhead flies, nobody can read a reason, and the worker is left alone. */
const SCRUB_REST_MS = 40;

const moment = new Derived(async ({ contract, replay }: Shown, npcId: string, segment: Segment, minute: number) => {
  const query = { contract, scenario: replay.run.scenario ?? {}, npcId, since: segment.start, minute };
  return { ...(await engine.call("moment", query)), segment, npcId, replay };
}, SCRUB_REST_MS);

function sourceLink(session: Session, label: unknown, source: SourcePosition | undefined): unknown {
  if (!source) return label;
  return html`<button type="button" class="link" title="Go to line ${source.line}" @click=${() => session.showSource(source)}>${label}</button>`;
}

function fact(term: string, main: unknown, ...details: unknown[]): TemplateResult {
  return html`<dt>${term}</dt><dd>${main}${details.filter(Boolean).map((detail) => html`<small>${detail}</small>`)}</dd>`;
}

function planFact(session: Session, replay: Replay, npc: NpcDescription, now: Segment): TemplateResult {
  if (now.blockId === null)
    return fact("Block", "None: a gap in the schedule", sourceLink(session, "See the schedule", npc.source));
  const block = npc.blocks.find(({ blockId, variantId }) => blockId === now.blockId && variantId === now.variantId);
  const variant = npc.variants.find(({ variantId }) => variantId !== null && variantId === now.variantId);
  return fact(
    "Block",
    html`${sourceLink(session, now.blockId, block?.source)}: ${spaced(now.activity)}${block && `, ${rangeText(replay.run, block)}`}`,
    variant && html`From the variant ${sourceLink(session, variant.variantId, variant.source)}`,
  );
}

function placeFact(session: Session, replay: Replay, now: Segment, bound: BoundLocation | undefined): unknown {
  if (now.plannedLocationId === null) return nothing;
  const place = replay.places.get(now.plannedLocationId);
  const traits = [
    place?.bindingType && spaced(place.bindingType),
    bound?.owned && "their own",
    place?.capacity != null && `holds ${place.capacity}`,
    bound?.requiresReservation && "reserved",
  ];
  return fact(
    "Bound to",
    html`${sourceLink(session, replay.placeName(now.plannedLocationId), place?.source)}
      <span class="aside">${traits.filter(Boolean).join(", ")}</span>`,
    bound?.interactionTag,
  );
}

/** An event of one of the contract's scenarios is in the source; one made on the page opens its form. */
function showEvent(session: Session, replay: Replay, index: number): void {
  const scenario = replay.description.scenarios.findIndex(({ scenarioId }) => scenarioId === session.scenario);
  const node = scenario < 0 ? undefined : nodeAt(session.contract, ["scenarios", scenario, "events", index]);
  const lines = session.contract.slice(0, node?.offset).split(/\r\n?|\n/);
  if (node) session.showSource({ line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
  else assign(session.panels, { span: { track: "event", index } });
}

function causeFact(session: Session, replay: Replay, npc: NpcDescription, now: Segment): unknown {
  if (now.ruleId !== null) {
    const rule = [...npc.weatherRules, ...replay.description.weatherRules].find(({ ruleId }) => ruleId === now.ruleId);
    return fact(
      "Cause",
      html`The ${rule ? "" : "built-in "}weather rule ${sourceLink(session, html`<b>${now.ruleId}</b>`, rule?.source)}`,
    );
  }
  const event = replay.run.events.find(
    (span) =>
      span.interruptionId === now.interruptionId && (span.npcId ?? npc.npcId) === npc.npcId && covers(span, now.start),
  );
  if (!event) return nothing;
  return fact(
    "Cause",
    html`The event <button type="button" class="link" @click=${() => showEvent(session, replay, event.index)}>${event.interruptionId}</button>,
      ${rangeText(replay.run, event)}`,
  );
}

function commandFact(replay: Replay, now: Segment, command: Command | null | undefined): TemplateResult {
  const order =
    now.targetLocationId === null
      ? "Stay put"
      : `${now.moving ? "Go to" : "Be at"} ${replay.placeName(now.targetLocationId)}`;
  const given =
    command && `${command.kind} at ${clockAt(replay.run, command.minute)}${command.issued ? "" : ", not issued"}`;
  return fact("Command", html`${order} <span class="aside">${given}</span>`, now.activityTag, now.behaviorTag);
}

function entityFact(entity: EntityCapabilities): TemplateResult {
  const abilities = ABILITIES.filter((ability) => entity[ability]).map(spaced);
  const isInert = entity.behaviors && !entity.initialBehavior;
  return fact(
    "Entity",
    html`<details>
      <summary>${entity.type}${isInert ? ", starts inert" : ""} <span class="aside">${abilities.join(", ")}</span></summary>
      <small>Body collider ${entity.bodyCollider.toLowerCase()}, trigger ${entity.triggerCollider.toLowerCase()}, mass ${entity.mass}</small>
    </details>`,
  );
}

/** Where the chosen NPC is at the playhead, and why. */
export function inspector(session: Session): unknown {
  const { npcId, playback, analysis } = session;
  const { shown } = analysis;
  if (!shown || npcId === null)
    return html`<p class="hint empty">Once there is a day to play, this says where each NPC is, and why.</p>`;
  const { replay } = shown;
  const npc = replay.npcs.get(npcId);
  const now = replay.segmentAt(npcId, playback.minute);
  if (!npc || !now) return nothing;

  // The segment is drawn at once, and the worker's word on the exact minute follows it.
  const answer = moment.want(shown, npcId, now, playback.minute);
  const exact = answer?.segment === now ? answer : undefined;
  const bindings = answer?.replay === replay && answer.npcId === npcId ? answer.boundLocations : [];
  const bound = bindings.find(({ blockId, variantId }) => blockId === now.blockId && variantId === now.variantId);
  const name = replay.npcName(npcId);
  return html`<div class="person of-the-day" aria-busy=${moment.isPending} .style=${replay.tint(now.activity)}>
    <div class="title-row">
      <span class="avatar tinted" aria-hidden="true">${initials(name)}</span>
      <div><h2>${sourceLink(session, name, npc.source)}</h2><p>${whereabouts(replay, now)} · ${doing(now)}</p></div>
      <span class="state" data-state=${now.state}>${STATE_NAMES[now.state]}</span>
    </div>
    <p class="reason" aria-live=${playback.playing ? "off" : "polite"}>${exact?.reason ?? now.reason}</p>
    <dl>
      ${causeFact(session, replay, npc, now)} ${planFact(session, replay, npc, now)} ${placeFact(session, replay, now, bound)}
      ${commandFact(replay, now, exact?.command)} ${entityFact(npc.entity)}
    </dl>
  </div>`;
}
