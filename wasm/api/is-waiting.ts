import type { NpcActivity } from "./types/simulation.js";

/** It stands short of its target, because the routes there are closed or there are none. */
export function isWaiting({ locationId, targetLocationId }: NpcActivity): boolean {
  return locationId !== null && targetLocationId !== null && locationId !== targetLocationId;
}
