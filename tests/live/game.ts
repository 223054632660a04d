import { expect } from "vitest";
import { legsLeft, minutesLeftOn } from "../support/timeline.js";

const STATES = { Interrupt: "Interrupted", Hold: "Held", Despawn: "Absent" };
const isPaused = (state) => state === "Interrupted" || state === "Held";

/** "there" once it stands at its target, and null with no target or no open way. */
function arrivalOf(segment, minute) {
  const { targetLocationId, locationId } = segment;
  if (targetLocationId === null) return null;
  if (locationId === targetLocationId) return "there";
  const legs = legsLeft(segment, minute);
  return legs.at(-1)?.to === targetLocationId ? minute + minutesLeftOn(legs) : null;
}

/** What a game needs to know. It is told of no block during a pause, and of no seat but one at the target. */
function ordersOf({ state, blockId, targetLocationId, slotId, activityTag, behaviorTag, interruptionId }, arrival) {
  return {
    state: state === "Idle" ? "Scheduled" : state,
    blockId: isPaused(state) ? null : blockId,
    interruptionId: state === "Interrupted" ? interruptionId : null,
    targetLocationId,
    arrival,
    slotId: arrival === "there" ? slotId : null,
    activityTag,
    behaviorTag,
  };
}

function ordersAfter(orders, command, wasMoved) {
  const { kind, minute, arrivalMinute, targetLocationId, slotId } = command;
  const label = JSON.stringify(command);
  expect(orders.state === "Absent", label).toBe(kind === "Spawn");
  if (kind === "Arrive") {
    expect(orders, label).toMatchObject(wasMoved ? { targetLocationId } : { targetLocationId, arrival: minute });
    return { ...orders, arrival: "there", slotId };
  }
  if (kind === "Resume") expect(isPaused(orders.state), label).toBe(true);
  const arrival = arrivalMinute !== null && arrivalMinute <= minute ? "there" : arrivalMinute;
  // Travel in an interruption gives only another arrival.
  if (kind === "Travel" && isPaused(orders.state)) {
    expect(targetLocationId, label).toBe(orders.targetLocationId);
    return { ...orders, arrival };
  }
  return ordersOf({ ...command, state: STATES[kind] ?? "Scheduled" }, arrival);
}

/** A game that reads the states once, at minute 0, and from then on hears only commands. */
export function gameOf(states) {
  const orders = new Map(states.map((state) => [state.npcId, ordersOf(state, arrivalOf({ ...state, start: 0 }, 0))]));
  return {
    /** `moved` is the NPC that the game has just placed, and that may arrive before its time. */
    obey(commands, moved) {
      for (const command of commands) {
        orders.set(command.npcId, ordersAfter(orders.get(command.npcId), command, command.npcId === moved));
      }
    },
    expectToKnow(npcId, segment, minute) {
      const [known, wanted] = [orders.get(npcId), ordersOf(segment, arrivalOf(segment, minute))];
      if (Object.keys(wanted).some((key) => known[key] !== wanted[key]))
        expect(known, `${npcId}, minute ${minute}: ${segment.reason}`).toEqual(wanted);
    },
  };
}
