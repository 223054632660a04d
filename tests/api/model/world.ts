import { DAY } from "../../support/time.js";
import { dateOf, windowOf } from "./calendar.js";
import { roadsOf } from "./roads.js";
import { holds, storiesOf } from "./story.js";
import { weatherTimelineOf } from "./weather.js";

/** What is the same for every NPC in a run: the weather, the story and the roads. Days count from 0. */
export function worldOf(contract, scenario) {
  const minutes = Array.from({ length: scenario.days * DAY }, (_, minute) => minute);
  const weather = weatherTimelineOf(contract, scenario);
  const stories = storiesOf(contract, scenario);
  const storyAt = (minute) => stories.findLast((story) => story.minute <= minute);
  const dateOn = (day) => dateOf(contract.calendar, scenario.startDay + day);
  const holdsOn = (when, day, story) => holds(contract, when, dateOn(day), story, weather.ofDay(day));

  /** Each day's window of a closure or an expectation, as the run's minutes in it at which its `when` holds. */
  function windowsOf(record) {
    const { start, end } = windowOf(contract.calendar, record);
    return Array.from({ length: scenario.days + 1 }, (_, index) => {
      const [day, date] = [index - 1, dateOn(index - 1)];
      const due = minutes
        .slice(Math.max(0, day * DAY + start), Math.max(0, day * DAY + end))
        .filter((minute) => holds(contract, record.when, date, storyAt(minute), weather.typeAt(minute)));
      return { due, isWhole: due.length === end - start };
    });
  }

  const closedMinutes = contract.routes.map(
    ({ closed = [] }) => new Set(closed.flatMap(windowsOf).flatMap(({ due }) => due)),
  );
  const roadsByClosures = {};
  const openRoads = minutes.map((minute) => {
    const closed = closedMinutes.map((set) => set.has(minute));
    roadsByClosures[closed] ??= roadsOf(contract, closed);
    return roadsByClosures[closed];
  });

  const openRoadsAt = (minute) => openRoads[minute];
  const roads = roadsOf(contract);
  return {
    contract,
    scenario,
    minutes,
    weather,
    stories,
    storyAt,
    dateOn,
    holdsOn,
    windowsOf,
    closedMinutes,
    roads,
    openRoadsAt,
  };
}
