// The "Add" menu, for what goes into the town's own files.
import { html, nothing } from "lit";
import { MapPin, Route, SquarePlus, UserPlus } from "lucide";
import { icon } from "../../views/icons.js";
import { askForNpc } from "../forms/npc-form.js";
import { askForPlace } from "../forms/place-form.js";
import { askForRoute } from "../forms/route-form.js";
import type { Session } from "../state/session.js";
import { dropdown, item } from "./controls.js";

export function addToTownMenu(session: Session): unknown {
  if (session.content.kind !== "contract") return nothing;
  return dropdown(
    "add-to-town",
    html`${icon(SquarePlus)}Add`,
    html`${item(html`${icon(UserPlus)}An NPC…`, () => askForNpc(session))}
      ${item(html`${icon(MapPin)}A place…`, () => askForPlace(session))}
      ${item(html`${icon(Route)}A route…`, () => askForRoute(session))}`,
  );
}
