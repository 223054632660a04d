// Which tile of a floor plan an issue is about.
import type { Issue, Tile } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";

function tileOfPlace({ places }: Replay, locationId: string | null): Tile | undefined {
  const { area, position } = (locationId !== null && places.get(locationId)) || {};
  return area && position ? { area, x: Math.round(position[0]), y: Math.round(position[1]) } : undefined;
}

/** Its own tile, or else that of its location. Undefined if that area has no plan. */
export function tileOf(issue: Issue, replay: Replay | undefined): Tile | undefined {
  if (!replay || issue.document === "old") return;
  const tile = issue.tile ?? tileOfPlace(replay, issue.locationId);
  return tile && replay.description.floorPlans.some(({ area }) => area === tile.area) ? tile : undefined;
}
