// Says what a move on the map did, beyond moving the place.
import type { Description } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { areDistricts, byArea } from "./areas.js";

function walksText(before: Description, after: Replay, locationId: string): string | false {
  const changed = after.description.routes.flatMap((route, index) => {
    const was = before.routes[index]?.minutes;
    return was === route.minutes ? [] : [{ ...route, was }];
  });
  const [only] = changed;
  if (!only || changed.length > 1)
    return changed.length > 1 && `${changed.length} routes now take another time to walk.`;
  const other = after.placeName(only.from === locationId ? only.to : only.from);
  return `The walk to ${other} now takes ${pluralize(only.minutes, "minute")}, not ${only.was}.`;
}

function pathsText({ routes }: Description, locationId: string): string | false {
  const { length } = routes.filter(({ from, to, path }) => path.length > 0 && [from, to].includes(locationId));
  return length > 0 && `${pluralize(length, "route")} kept the path to where it was.`;
}

function isOneMap({ places, floorPlans }: Description): boolean {
  return floorPlans.length === 0 && areDistricts([...byArea(places).values()]);
}

export function moveNews(before: Description, after: Replay, locationId: string, pinned: number): string {
  return [
    `Moved ${after.placeName(locationId)}.`,
    pinned > 0 && `${pluralize(pinned, "other place")} got a position too, so as to stay put.`,
    walksText(before, after, locationId),
    pathsText(before, locationId),
    isOneMap(before) &&
      !isOneMap(after.description) &&
      "Two areas now overlap, so each will be drawn as a map of its own.",
  ]
    .filter(Boolean)
    .join(" ");
}
