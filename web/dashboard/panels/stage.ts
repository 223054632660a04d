// The middle panel, with the Map, Source and Evaluators tabs.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Issue } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import { mapStateOf } from "../map/map-state.js";
import { mapTools } from "../map/map-tools.js";
import { sizeOfPlan } from "../map/placed-plan.js";
import "../map/town-map.js";
import { AsyncValue } from "../state/async-value.js";
import { memo } from "../state/memo.js";
import { goToIssue } from "../state/navigate.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import type { Version } from "../state/version.js";
import { yearPanel } from "../year/year-panel.js";
import { tabbedPanel } from "./controls.js";
import { evaluatorsPanel } from "./evaluators.js";
import { filteredIssues } from "./issue-list.js";
import { sourcePanel, sourceTools } from "./source.js";

/** As in narrow.css. */
const PHONE = matchMedia("(max-width: 680px)");

/** A string, so that it compares equal, and the layout is reused, after an edit that moves no place or route. */
const layoutInput = memo(({ places, routes, floorPlans }: Replay["description"]) =>
  JSON.stringify([
    places.map(({ locationId, area, position }) => ({ locationId, area, position })),
    routes.map(({ from, to }) => ({ from, to })),
    floorPlans.map((plan) => [plan.area, sizeOfPlan(plan)]),
  ]),
);

/** About the panel's width over its height. Following it exactly would shuffle the areas at each resize. */
function atlasAspect(): number {
  return PHONE.matches ? 1.15 : 2.2;
}

const layout = new AsyncValue(async (session: Session, text: string, atlasAspect: number) => {
  const [places, routes, planSizes] = JSON.parse(text);
  return { session, layout: await engine.call("layOut", places, routes, planSizes, atlasAspect) };
});

const issuesPassing = memo((issues: readonly Issue[], severity: string, npcId: string, code: string) =>
  filteredIssues(issues, { severity, npcId, code }),
);

/** The map marks the issues of the list that is in front, so that each mark has its entry there. */
function markedList({ panels, verification: { search }, analysis, content }: Session) {
  const { answer } = search;
  if (panels.review === "verify" && answer && !search.isOutOfDate(content))
    return { found: answer.issues, version: answer.version, review: "verify" } as const;
  return { found: analysis.issues, version: analysis.parsed as Version, review: "issues" } as const;
}

function mapPanel(session: Session): unknown {
  const { replay, playback, npcId } = session;
  const placed = replay && layout.request(session, layoutInput(replay.description), atlasAspect());
  if (placed?.session !== session) return nothing;
  const { found, version, review } = markedList(session);
  const filter = session.filters[review];
  const issues = issuesPassing(found, filter.severity, filter.npcId, filter.code);
  const chosen = session.panels.selectedFinding?.finding;
  const chooseIssue = (issue: Issue): void => {
    setState(session.panels, { review });
    setState(filter, { limit: Math.max(filter.limit, issues.length) });
    goToIssue(session, issue, version);
    session.whenPlayed(() => document.querySelector(".finding.current")?.scrollIntoView({ block: "nearest" }));
  };
  return keyed(
    session,
    html`<town-map class="greyed-when-stale" .replay=${replay} .layout=${placed.layout} .position=${playback.position} .npcId=${npcId}
      .issues=${issues} .chosenIssue=${issues.find((issue) => issue === chosen)} .chooseIssue=${chooseIssue}
      .state=${mapStateOf(session)} .choose=${(chosen: string) => session.choose(chosen)}></town-map>`,
  );
}

export function stage(session: Session): TemplateResult {
  const { panels } = session;
  const bodies = { map: mapPanel, source: sourcePanel, year: yearPanel, evaluators: evaluatorsPanel };
  return tabbedPanel(
    "Stage",
    [
      ["map", "Map"],
      ["source", "Source"],
      ["year", "Year"],
      ["evaluators", "Evaluators"],
    ],
    panels.stage,
    (tab) => setState(panels, { stage: tab }),
    bodies[panels.stage](session),
    panels.stage === "map" ? mapTools(session) : sourceTools(session),
  );
}
