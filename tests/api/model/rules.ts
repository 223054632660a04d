import { DAY } from "../../support/time.js";
import { dayMinute, windowOf } from "./calendar.js";
import { plannerOf } from "./planner.js";
import { best } from "./ranking.js";
import { RESPONSES, weatherResponderOf } from "./weather.js";

const EVENT_TYPES = {
  Combat: { priority: 100, tags: ["Combat", "CombatInterrupt"], takenBy: ["NPC", "Enemy", "SemiNPC"] },
  PlayerInteraction: { priority: 80, tags: ["PlayerInteraction", "PlayerInteraction"], takenBy: ["NPC", "SemiNPC"] },
  Weather: { priority: 50, tags: RESPONSES.SeekShelter.tags, takenBy: ["NPC", "Enemy", "SemiNPC"] },
  Custom: { priority: 30, tags: ["Custom", "CustomInterrupt"], takenBy: ["NPC", "Enemy", "SemiNPC"] },
};

export const tagsOf = ([activity, behavior], ...owners) => ({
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

/** What the rules say at a minute, with no help from the core. It knows nothing that comes from the seed. */
export function modelRules(world, npc) {
  const { contract, scenario } = world;
  const responder = weatherResponderOf(world, npc);
  const eventsAt = eventsOf(contract, scenario, npc);
  const planner = plannerOf(world, npc);

  function planAt(minute, story) {
    const { stretch, place, isDayAway } = planner(minute, story);
    const { block, variant } = stretch.occurrence ?? {};
    const activity = block?.activity ?? "Idle";
    const declared = contract.activities.find((entry) => entry.activity === activity);
    return {
      stretch: stretch.id,
      block,
      blockId: block?.blockId ?? null,
      variantId: variant?.variantId ?? null,
      activity,
      place,
      isAway: isDayAway || Boolean(block?.absent && !stretch.place),
      exit: block?.absent && !isDayAway ? stretch.place : null,
      tags: tagsOf([activity, activity], block, declared),
    };
  }

  function fromScenario(event, from, minute) {
    const { priority, tags, takenBy } = EVENT_TYPES[event.type];
    const needsDialogue = event.type === "PlayerInteraction" && event.dialogue;
    const seeksShelter = event.type === "Weather" && !event.targetLocationId;
    const target = seeksShelter
      ? responder.weatherTarget("SeekShelter", from, minute)
      : responder.usableId(event.targetLocationId);
    if (!(needsDialogue ? ["NPC"] : takenBy).includes(npc.entity.type) || (seeksShelter && !target)) return [];
    const { interruptionId, returnToSchedule, suppressCommand } = event;
    const command = { target: suppressCommand ? null : target, tags: tagsOf(tags, event) };
    return [{ interruptionId, priority: event.priority ?? priority, returnToSchedule, ...command }];
  }

  function interruptionAt(minute, plan, from) {
    const events = eventsAt(minute).flatMap((event) => fromScenario(event, from, minute));
    const { rule, target, isInPlace } =
      responder.respond(world.weather.at(minute), plan.block, plan.place, from, minute) ?? {};
    if (target) {
      const interruptionId = `weather:${weatherIdOf(world.weather.at(minute))}`;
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
