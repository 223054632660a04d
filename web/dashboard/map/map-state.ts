// What the user has done to a tab's map. It outlives the map's element, which goes whenever Source is shown.
import type { Tile } from "../../../wasm/api/index.js";
import { redraw } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { Camera } from "./camera.js";
import { PlaceEditor } from "./place-editor.js";

/** Whoever is at a place, or at none. Those who are away are not listed with those on the road. */
export interface Whereabouts {
  locationId: string | null;
  isAway?: boolean;
}

/** Whom the roster lists. `npcIds` are a crowd from several places, as it was when clicked. */
export type Listing = Whereabouts | { npcIds: readonly string[] };

export function listedPlace(listing: Listing | null): string | null {
  return listing && "locationId" in listing ? listing.locationId : null;
}

export interface MapState {
  readonly camera: Camera;
  readonly editor: PlaceEditor;
  /** Null while the roster is closed. */
  listing: Listing | null;
  /** The NPC that was chosen when the map was last drawn. */
  npcId: string | null;
  /** A tile for the map to go to, cleared once it has. */
  tileToShow: Tile | null;
}

const states = new WeakMap<Session, MapState>();

export function mapStateOf(tab: Session): MapState {
  const state = states.get(tab) ?? {
    camera: new Camera(redraw),
    editor: new PlaceEditor(tab),
    listing: null,
    npcId: null,
    tileToShow: null,
  };
  states.set(tab, state);
  return state;
}
