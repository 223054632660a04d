import { variantsOf } from "../../support/records.js";
import { DAY } from "../../support/time.js";
import { allows } from "./calendar.js";
import { plannedPlace, stretchesOf } from "./plan.js";
import { best } from "./ranking.js";

/** A draw is a hash, so the model takes each from the scenario's pins. */
function pinnedPlace({ picks }, { npcId }, { block, variant, day }, interval) {
  const wanted = Object.entries({
    npcId,
    blockId: block.blockId,
    variantId: variant?.variantId,
    day: day + 1,
    interval,
  });
  const pins = picks.filter((pin) => wanted.every(([key, value]) => (pin[key] ?? value) === value));
  return best(pins, (pin) => ["interval" in pin, "day" in pin, picks.indexOf(pin)]).locationId;
}

/** Gives, for a minute, the stretch and the planned place as if that minute's story had always stood so. */
export function plannerOf({ contract, scenario, roads, storyAt, dateOn, holdsOn }, npc) {
  const pinned = scenario.variants?.[npc.npcId];

  function planUnder(story) {
    const variantsOn = (day) =>
      variantsOf(npc).filter(({ variantId, when }) =>
        pinned && day >= 0 && day < scenario.days ? pinned.includes(variantId) : holdsOn(when, day, story),
      );
    const stretches = stretchesOf({
      calendar: contract.calendar,
      roads,
      npc,
      days: scenario.days,
      variantsOn,
      counts: (block, day) => allows(block.days, dateOn(day).weekday) && holdsOn(block.when, day, story),
      drawn: (occurrence, interval) => pinnedPlace(scenario, npc, occurrence, interval),
      shift: scenario.jitter?.find(({ npcId }) => npcId === npc.npcId)?.shift,
    });
    const isAwayOn = (day) => !holdsOn(npc.presentWhen, day, story) || variantsOn(day).some(({ absent }) => absent);
    return {
      stretches: stretches.filter(({ end }) => end > 0),
      daysAway: Array.from({ length: scenario.days }, (_, day) => isAwayOn(day)),
    };
  }

  const plans = new Map();
  return (minute, story = storyAt(minute)) => {
    if (!plans.has(story)) plans.set(story, planUnder(story));
    const { stretches, daysAway } = plans.get(story);
    const stretch = stretches.find(({ end }) => minute < end);
    return { stretch, place: plannedPlace(stretch, minute), isDayAway: daysAway[Math.floor(minute / DAY)] };
  };
}
