import { locationsOf, placeNamesOf } from "../../support/records.js";
import { minutesIn } from "../../support/timeline.js";
import { isIndoor, placeNamed } from "./places.js";
import { best } from "./ranking.js";

const BEYOND_ONE_LOCATION = [
  ...["locationIds", "area", "indoor", "activities", "moving"],
  ...["minCount", "maxCount", "every", "apart", "together", "minMinutes", "maxMinutes"],
];

function pickedBy(expectation, npcs) {
  const { npcId, npcIds, npcTag } = expectation;
  if (npcId || npcIds) return (npcIds ?? [npcId]).map((id) => npcs.find((npc) => npc.npcId === id));
  if (npcTag) return npcs.filter(({ tags }) => tags.includes(npcTag));
  return npcs.filter(({ schedule }) => schedule || !BEYOND_ONE_LOCATION.some((key) => key in expectation));
}

/** Gives an NPC's area and whether it is indoors. Both are undefined for one that is nowhere. */
function surroundingsIn(contract) {
  const locations = new Map(locationsOf(contract).map((location) => [location.locationId, location]));
  const at = (id) => ({ area: locations.get(id)?.area, indoor: locations.has(id) && isIndoor(locations.get(id)) });
  return ({ locationId, leg }) => {
    if (!leg) return locationId === null ? {} : at(locationId);
    const [from, to] = [at(leg.from), at(leg.to)];
    const area = from.area === to.area ? from.area : undefined;
    return { area, indoor: area !== undefined && from.indoor && to.indoor };
  };
}

function activityOf({ state, activity, locationId, plannedLocationId }) {
  if (state === "Idle" || state === "Held") return "Idle";
  return state === "Scheduled" && locationId === plannedLocationId ? activity : null;
}

function matches(expectation, npc, moment, surroundings) {
  const { area, indoor, activities, moving } = expectation;
  const names = placeNamesOf(expectation);
  return (
    moment.state !== "Absent" &&
    (!names.length || names.some((name) => placeNamed(npc, name) === moment.locationId)) &&
    (area === undefined || area === surroundings.area) &&
    (indoor === undefined || indoor === surroundings.indoor) &&
    (!activities || activities.includes(activityOf(moment))) &&
    (moving === undefined || moving === moment.moving)
  );
}

/** Null if one minute keeps it; otherwise those who break it. */
function breakersOfMinute(expectation, cast) {
  const {
    npcId,
    npcIds,
    npcTag,
    every,
    apart,
    together,
    maxCount,
    minCount = maxCount === undefined ? 1 : 0,
  } = expectation;
  const matching = cast.filter(({ isMatch }) => isMatch);
  const unlessNone = (breakers) => (breakers.length ? breakers : null);
  const standWith = (a, b) => a.locationId !== null && a.locationId === b.locationId;
  if (every) return unlessNone(cast.filter(({ isMatch, isAway }) => !isMatch && !isAway));
  if (apart)
    return unlessNone(
      matching.filter((a) => matching.some((b) => a !== b && (standWith(a, b) || (a.area && a.area === b.area)))),
    );
  if (together) {
    const groups = matching.map((one) => matching.filter((other) => standWith(one, other)));
    const largest = best(groups, ({ length }) => [length]) ?? [];
    return unlessNone(cast.filter((one) => !largest.includes(one)));
  }
  if (matching.length > maxCount) return matching;
  if (matching.length >= minCount) return null;
  // Too few is the fault of nobody in particular, unless it says whom it is about.
  return npcId || npcIds || npcTag ? cast.filter(({ isMatch }) => !isMatch) : [];
}

/** The same for a whole window, given the cast in each of its minutes. */
function breakersOfWindow({ minMinutes = 0, maxMinutes = Infinity }, casts, isWhole) {
  const breakers = casts[0].filter((_, index) => {
    const minutes = casts.filter((cast) => cast[index].isMatch).length;
    return minutes > maxMinutes || (minutes < minMinutes && isWhole && !casts.some((cast) => cast[index].isAway));
  });
  return breakers.length ? breakers : null;
}

export const isAboutTotals = (expectation) => "minMinutes" in expectation || "maxMinutes" in expectation;

/**
 * A verdict for each minute in which the expectation is tested, or for each window if it is about totals. It has the
 * `minutes`, whether it is `kept`, and the `npcIds` of those who break it.
 */
export function verdictsOn({ contract, windowsOf }, lives, expectation) {
  const surroundingsOf = surroundingsIn(contract);
  const picked = pickedBy(expectation, contract.npcs).map((npc) => [contract.npcs.indexOf(npc), npc]);
  const castAt = (minute) =>
    picked.map(([index, npc]) => {
      const moment = lives[index][minute];
      const surroundings = surroundingsOf(moment);
      const isMatch = matches(expectation, npc, moment, surroundings);
      const isAway = moment.state === "Absent";
      return { npcId: npc.npcId, locationId: moment.locationId, area: surroundings.area, isMatch, isAway };
    });
  const verdict = (minutes, breakers) => ({
    minutes,
    kept: !breakers,
    npcIds: breakers?.map(({ npcId }) => npcId) ?? [],
  });
  return windowsOf(expectation)
    .filter(
      ({ due, isWhole }) => due.length && (isWhole || !("minMinutes" in expectation) || "maxMinutes" in expectation),
    )
    .flatMap(({ due, isWhole }) =>
      isAboutTotals(expectation)
        ? verdict(
            minutesIn({ start: due[0], end: due.at(-1) + 1 }),
            breakersOfWindow(expectation, due.map(castAt), isWhole),
          )
        : due.map((minute) => verdict([minute], breakersOfMinute(expectation, castAt(minute)))),
    );
}
