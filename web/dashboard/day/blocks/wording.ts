// How the lanes, the inspector and the notices name a block.
import type { BlockDescription } from "../../../../wasm/api/index.js";
import { humanize } from "../../../views/labels.js";
import type { Lane } from "./lane.js";

export function blockName({ absent, activity }: Pick<BlockDescription, "absent" | "activity">): string {
  return absent ? "Away" : humanize(activity);
}

/** As in "Mara’s Eat block". */
export function ownedName({ replay, npcId }: Lane, block: Pick<BlockDescription, "absent" | "activity">): string {
  return `${replay.npcName(npcId)}’s ${blockName(block)} block`;
}

export function placeText({ replay }: Lane, { locationId, locationIds }: BlockDescription): string {
  return (locationId === null ? locationIds : [locationId]).map((id) => replay.placeName(id)).join(", ");
}
