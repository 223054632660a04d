/**
 * Advice for each cause of the faults that have several. The dashboard has the day on screen, and gives the one that
 * applies. An entry's own `fix` is read without a contract, so it has to hold for all of them.
 */
export const ADVICE_BY_CAUSE = {
  late: "The NPC sets off only when its block starts. Set `arriveBy` on that block, or start it earlier.",
  lateAnyway:
    "The block already has `arriveBy`, but the NPC cannot leave until the previous block has started, and jitter can make it later. Start both earlier, or shorten the route.",
  delayed:
    "The NPC is on its way back from an interruption. Give the interruption a closer target, or narrow the expectation's times or its `when`.",
  leavesEarly:
    "The NPC leaves early, because its next block has `arriveBy`. Start that block later, take `arriveBy` off it, or end the expectation sooner.",
  weather:
    "The weather takes the NPC away. Set `ignoreWeather` on its block, change the rule, or limit the expectation to other weather with `when`.",
  event: "An event keeps the NPC away. Move or shorten the event, or change the expectation's times.",
  held: "An event has left the NPC standing. Turn the event's `returnToSchedule` on.",
  stuck: "The NPC has no way to get there. Add the missing route.",
  elsewhere:
    "No block has the expected NPC there at that time. Add or extend a block, allowing for any jitter, or narrow the expectation with its times or its `when`.",

  tooShort: "Lengthen the block, shorten the route, or set `arriveBy` so that the NPC leaves early.",
  tooShortAnyway:
    "The block already has `arriveBy`, but the NPC cannot leave until the previous block has started. Lengthen either block, or shorten the route.",

  crowdedByPlan:
    "Their blocks bring them there together. Give the place a higher `capacity`, stagger the blocks, or send someone elsewhere.",
  crowdedByWeather:
    "The weather sends someone there. Give the place a higher `capacity`, or have the weather rule send some of them to another.",
  crowdedByEvent:
    "An event puts someone there. Give the place a higher `capacity`, or change the event's time or target.",
} as const;

export type Cause = keyof typeof ADVICE_BY_CAUSE;

/** A contract that is imported from a mod cannot be edited, so its author needs advice in the mod's terms. */
export function adviceForMod(code: string, forContract: string): string {
  if (code === "over-capacity") return "They stand on one tile. Change the tile or the time in one of their schedules.";
  return `${forContract} The contract is made from the mod, so change the schedule that this came from.`;
}
