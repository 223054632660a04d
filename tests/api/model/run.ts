import { modelRules, tagsOf } from "./rules.js";
import { giveSeats } from "./seats.js";
import { travellerOf } from "./traveller.js";

const AWAY = {
  state: "Absent",
  blockId: null,
  variantId: null,
  activity: null,
  plannedLocationId: null,
  targetLocationId: null,
  locationId: null,
  moving: false,
  leg: null,
  activityTag: null,
  behaviorTag: null,
  interruptionId: null,
  interruptedBlockId: null,
};

function decide(plan, winner, isHeld) {
  if (winner) return { state: "Interrupted", target: winner.target ?? null, tags: winner.tags };
  if (isHeld) return { state: "Held", target: null, tags: tagsOf(["Idle", "Idle"]) };
  return { state: plan.blockId ? "Scheduled" : "Idle", target: plan.place, tags: plan.tags };
}

/** What one NPC does in each minute of a run, when `rules` are asked afresh in every one. */
export function simulateByMinute(world, npc, rules) {
  const traveller = travellerOf(world, npc);
  // As in a live run, it is placed before any change at minute 0 is made.
  traveller.appearAt(rules.planAt(0, world.stories[0]).place);
  let heldIn = null;
  let lastExit = null;

  function spend(minute, plan, last) {
    const wasAway = last?.state === "Absent";
    if (plan.isAway || (wasAway && plan.exit)) return AWAY;
    if (wasAway) traveller.appearAt(lastExit ?? plan.place);

    const { winner, isInPlace } = rules.interruptionAt(minute, plan, traveller.nextPlace());
    const isHeld = heldIn === plan.stretch && !(isInPlace && !traveller.standsAt(plan.place));
    heldIn = (winner ? winner.returnToSchedule === false : isHeld) ? plan.stretch : null;
    const { state, target, tags } = decide(plan, winner, isHeld);
    if (state === "Idle" && plan.place === null) traveller.appearAt(null);
    if (state === "Scheduled" && plan.block?.teleport) traveller.appearAt(target);

    const wasInterrupted = last?.state === "Interrupted";
    if (plan.exit && !isHeld && !(winner && wasInterrupted) && traveller.standsAt(plan.exit)) return AWAY;
    const position = traveller.moveToward(target, minute);
    // In a town with no routes it is there at once.
    if (plan.exit && state === "Scheduled" && position.locationId === plan.exit) return AWAY;

    const interruptedBlockId = wasInterrupted ? last.interruptedBlockId : plan.blockId;
    return {
      state,
      blockId: plan.blockId,
      variantId: plan.variantId,
      activity: plan.activity,
      plannedLocationId: plan.place,
      targetLocationId: target,
      ...position,
      ...tags,
      interruptionId: winner?.interruptionId ?? null,
      interruptedBlockId: winner ? interruptedBlockId : null,
    };
  }

  const life = [];
  for (const minute of world.minutes) {
    const plan = rules.planAt(minute);
    const moment = spend(minute, plan, life.at(-1));
    if (moment === AWAY) [heldIn, lastExit] = [null, plan.exit];
    life.push(moment === AWAY ? { ...AWAY } : moment);
  }
  return life;
}

/** Each NPC's minutes, in the contract's order. */
export function livesIn(world) {
  const lives = world.contract.npcs.map((npc) => simulateByMinute(world, npc, modelRules(world, npc)));
  giveSeats(world, lives);
  return lives;
}
