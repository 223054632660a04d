import { townclock } from "../../support/engine.js";
import { clock, DAY, minutesOf } from "../../support/time.js";
import { eventsOf, weatherIdOf } from "./rules.js";
import { weatherTimelineOf } from "./weather.js";

/** The fields of a request for a minute of a run. */
export const momentOf = ({ calendar }, { startDay, seed, flags }, { npcId }, minute) => ({
  npcId,
  day: startDay + Math.floor(minute / DAY),
  time: clock((minute + minutesOf(calendar.dayStart)) % DAY),
  seed,
  flags,
});

const tagsIn = ({ activityTag, behaviorTag }) => ({ activityTag, behaviorTag });

/** What a game that calls the evaluators each minute is told. A request knows one day's weather, so it plays one day. */
export function evaluatorRules(contract, scenario, npc) {
  const weatherTimeline = weatherTimelineOf(contract, scenario);
  const eventsAt = eventsOf(contract, scenario, npc);
  const head = JSON.stringify(contract).slice(0, -1);
  const request = (minute, fields) =>
    `${head},${JSON.stringify({ ...momentOf(contract, scenario, npc, minute), dayWeather: weatherTimeline.ofDay(0), ...fields }).slice(1)}`;

  function planAt(minute) {
    const plan = townclock.evaluateSchedule(request(minute, {}));
    // A stretch is known by its end.
    const stretch = plan.minutesRemaining === null ? Infinity : minute + plan.minutesRemaining;
    return { ...plan, stretch, place: plan.locationId, tags: tagsIn(plan) };
  }

  function interruptionAt(minute, plan, currentLocationId) {
    const state = plan.place && weatherTimeline.at(minute);
    const weather = state && { ...state, weatherId: weatherIdOf(state), start: undefined, day: undefined };
    const response = weather && townclock.evaluateWeatherResponse(request(minute, { currentLocationId, weather }));
    // No rule in a random town has the priority 0, which marks a trip to the planned place.
    const isInPlace = response?.command?.priority === 0;
    const events = [...eventsAt(minute), ...(response?.event && !isInPlace ? [response.event] : [])];
    const command =
      events.length && townclock.evaluateInterruption(request(minute, { currentLocationId, events })).command;
    if (!command) return { isInPlace };
    const event = events.find(({ interruptionId }) => interruptionId === command.interruptionId);
    return {
      winner: { ...event, target: event.suppressCommand ? null : command.targetLocationId, tags: tagsIn(command) },
    };
  }

  return { planAt, interruptionAt };
}
