import { DAY } from "../../support/time.js";
import { dateOf, dayMinute, holds, windowOf } from "./calendar.js";
import { best, plannedPlace, stretchesOf } from "./plan.js";
import { roadsOf } from "./roads.js";
import { RESPONSES, weatherResponderOf, weatherTimelineOf } from "./weather.js";

const EVENT_TYPES = {
  Combat: { priority: 100, tags: ["Combat", "CombatInterrupt"], takenBy: ["NPC", "Enemy", "SemiNPC"] },
  PlayerInteraction: { priority: 80, tags: ["PlayerInteraction", "PlayerInteraction"], takenBy: ["NPC", "SemiNPC"] },
  Weather: { priority: 50, tags: RESPONSES.SeekShelter.tags, takenBy: ["NPC", "Enemy", "SemiNPC"] },
  Custom: { priority: 30, tags: ["Custom", "CustomInterrupt"], takenBy: ["NPC", "Enemy", "SemiNPC"] },
};

const tagsOf = ([activity, behavior], ...owners) => ({
  activityTag: owners.find((owner) => owner?.activityTag)?.activityTag ?? `Schedule.Activity.${activity}`,
  behaviorTag: owners.find((owner) => owner?.behaviorTag)?.behaviorTag ?? `Behavior.Schedule.${behavior}`,
});

export const weatherIdOf = (state) => state.weatherId ?? state.weatherType.toLowerCase();

/** Gives the NPC's events that are going on at a minute, as listed. */
export function eventsOf({ calendar }, { events }, { npcId }) {
  const spans = events
    .filter((event) => (event.npcId ?? npcId) === npcId && (event.active ?? !event.resolved))
    .map((event) => {
      const { start, end } = windowOf(calendar, event);
      const origin = (event.day - 1) * DAY;
      const longEnd = event.endDay && (event.endDay - 1) * DAY + dayMinute(calendar, event.end);
      return { event, start: origin + start, end: longEnd ?? origin + end };
    });
  return (minute) => spans.filter(({ start, end }) => start <= minute && minute < end).map(({ event }) => event);
}

/** What the rules say at a minute, with no help from the core. It knows nothing of chance or jitter. */
export function modelRules(contract, scenario, npc) {
  const roads = roadsOf(contract);
  const weatherTimeline = weatherTimelineOf(contract, scenario);
  const responder = weatherResponderOf(contract, roads, npc);
  const eventsAt = eventsOf(contract, scenario, npc);
  const pinned = scenario.variants?.[npc.npcId];
  const stretches = stretchesOf(contract, roads, npc.schedule, scenario, (day) =>
    npc.schedule.variants.filter(({ variantId, when }) =>
      pinned && day >= 0 && day < scenario.days
        ? pinned.includes(variantId)
        : holds(when, dateOf(contract.calendar, scenario.startDay + day), scenario.flags, weatherTimeline.ofDay(day)),
    ),
  );

  for (const stretch of stretches) {
    const activity = stretch.block?.activity ?? "Idle";
    const declared = contract.activities.find((entry) => entry.activity === activity);
    stretch.tags = tagsOf([activity, activity], stretch.block, declared);
  }

  function planAt(minute) {
    const stretch = stretches.find(({ end }) => minute < end);
    const { block, variant, tags } = stretch;
    const place = plannedPlace(stretch, minute);
    return { stretch, blockId: block?.blockId ?? null, variantId: variant?.variantId ?? null, place, tags };
  }

  function fromScenario(event, from) {
    const { priority, tags, takenBy } = EVENT_TYPES[event.type];
    const needsDialogue = event.type === "PlayerInteraction" && event.dialogue;
    const seeksShelter = event.type === "Weather" && !event.targetLocationId;
    const target = seeksShelter
      ? responder.weatherTarget("SeekShelter", from)
      : responder.usableId(event.targetLocationId);
    if (!(needsDialogue ? ["NPC"] : takenBy).includes(npc.entity.type) || (seeksShelter && !target)) return [];
    const { interruptionId, returnToSchedule, suppressCommand } = event;
    const command = { target: suppressCommand ? null : target, tags: tagsOf(tags, event) };
    return [{ interruptionId, priority: event.priority ?? priority, returnToSchedule, ...command }];
  }

  function interruptionAt(minute, plan, from) {
    const events = eventsAt(minute).flatMap((event) => fromScenario(event, from));
    const { rule, target, isInPlace } =
      responder.respond(weatherTimeline.at(minute), plan.stretch.block, plan.place, from, minute) ?? {};
    if (target) {
      const interruptionId = `weather:${weatherIdOf(weatherTimeline.at(minute))}`;
      events.push({
        interruptionId,
        priority: rule.priority,
        target,
        tags: tagsOf(RESPONSES[rule.response].tags, rule),
      });
    }
    return { winner: best(events, ({ priority }) => [priority]), isInPlace };
  }

  return { planAt, interruptionAt };
}

/** Where an NPC is: at a place, nowhere, or part of the way along a leg. */
function travellerAt(roads, start) {
  let place = start;
  let leg = null;
  return {
    nextPlace: () => leg?.to ?? place,
    standsAt: (id) => !leg && place === id,
    vanish() {
      [place, leg] = [null, null];
    },
    /** Spends a minute, and says where it was during it. */
    moveToward(target) {
      const walk = target === null || leg ? Infinity : roads.minutes(place, target);
      if (walk === 0) place = target;
      else if (walk < Infinity) leg = { ...roads.firstLeg(place, target) };
      const during = { locationId: leg ? null : place, moving: leg !== null && target !== null };
      if (during.moving && --leg.minutes === 0) [place, leg] = [leg.to, null];
      return during;
    },
  };
}

function decide(plan, winner, isHeld) {
  if (winner) return { state: "Interrupted", target: winner.target ?? null, tags: winner.tags };
  if (isHeld) return { state: "Held", target: null, tags: tagsOf(["Idle", "Idle"]) };
  return { state: plan.blockId ? "Scheduled" : "Idle", target: plan.place, tags: plan.tags };
}

/** What one NPC does in each minute of a run, when `rules` are asked afresh in every one. */
export function simulateByMinute(contract, scenario, rules) {
  const traveller = travellerAt(roadsOf(contract), rules.planAt(0).place);
  const minutes = [];
  let heldIn = null;
  for (let minute = 0; minute < scenario.days * DAY; minute++) {
    const plan = rules.planAt(minute);
    const { winner, isInPlace } = rules.interruptionAt(minute, plan, traveller.nextPlace());
    if (winner) heldIn = winner.returnToSchedule === false ? plan.stretch : null;
    else if (heldIn !== plan.stretch || (isInPlace && !traveller.standsAt(plan.place))) heldIn = null;

    const isHeld = heldIn !== null;
    const { state, target, tags } = decide(plan, winner, isHeld);
    if (state === "Idle" && plan.place === null) traveller.vanish();
    const last = minutes.at(-1);
    const { locationId, moving } = traveller.moveToward(target);
    const interruptedBlockId = last?.state === "Interrupted" ? last.interruptedBlockId : plan.blockId;
    minutes.push({
      state,
      blockId: plan.blockId,
      variantId: plan.variantId,
      targetLocationId: target,
      locationId,
      moving,
      ...tags,
      interruptionId: winner?.interruptionId ?? null,
      interruptedBlockId: winner ? interruptedBlockId : null,
    });
  }
  return minutes;
}
