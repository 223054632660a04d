import { html } from "lit";
import type { Description } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import { checkbox } from "../panels/controls.js";
import type { Session } from "../state/session.js";
import { placeNamed, placeOptions, Walk } from "./places.js";
import { openForm } from "./town-form.js";

function hintFor({ routes }: Description, from: string, to: string): string | undefined {
  if (routes.length === 0) return "Once a town has a route, NPCs need one to every place that they walk to.";
  const known = routes.find(
    (own) => (own.from === from && own.to === to) || (!own.oneWay && own.from === to && own.to === from),
  );
  return known && `A route goes there already, in ${pluralize(known.minutes, "minute")}.`;
}

export function askForRoute(session: Session, from = "", to = ""): void {
  const route = { from, to, oneWay: false };
  const walk = new Walk();
  openForm(session, () => ({
    title: "Add a route",
    button: "Add the route",
    fields(fields, town) {
      const options = placeOptions(town.places);
      const hasPositions = [route.from, route.to].every((id) => placeNamed(town, id)?.position);
      const hint = hintFor(town, route.from, route.to);
      return html`<div class="fields">
          ${fields.select("From", options, route.from, (from) => Object.assign(route, { from }))}
          ${fields.select("To", options, route.to, (to) => Object.assign(route, { to }))}
        </div>
        ${walk.field(fields, town, hasPositions)}
        ${checkbox("One way", route.oneWay, (oneWay) => Object.assign(route, { oneWay }))}
        ${hint ? html`<p class="hint">${hint}</p>` : ""}`;
    },
    submission(town) {
      const [from, to] = [route.from, route.to].map((id) => placeNamed(town, id)?.name ?? id);
      return {
        label: `Add a route from ${from} to ${to}`,
        done: `Added a route from ${from} to ${to}.`,
        edits: [
          [
            { kind: "addRoute", ...route, oneWay: route.oneWay || undefined, minutes: walk.minutes },
            { to: "To", from: "From", minutes: Walk.LABEL },
          ],
        ],
      };
    },
  }));
}
