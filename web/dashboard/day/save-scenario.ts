// The Save menu, which adds an edited scenario to the contract or downloads it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Save } from "lucide";
import type { Scenario } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import type { Replay } from "../../views/replay.js";
import { withScenario } from "../editor/add-scenario.js";
import { download } from "../files/download.js";
import { dropdown, field, fieldValue, item } from "../panels/controls.js";
import { notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { type Content, rootForTable, type Source } from "../state/sources.js";
import { shownSpans } from "../state/span-queue.js";
import { type Step, textsFor } from "../state/step.js";
import { unsavedNote } from "./unplayed.js";

const FALLBACK_NAME = "What if";
const form = { name: "" };

/** A field of the scenario on screen. One that was copied from a scenario of the contract is left out. */
function ownField({ run, description }: Replay, key: "scenarioId" | "name" | "description"): string | undefined {
  const value = run.scenario?.[key];
  return description.scenarios.some((authored) => authored[key] === value) ? undefined : value;
}

function defaultName(replay: Replay | undefined): string {
  return (replay && (ownField(replay, "name") || ownField(replay, "scenarioId"))) || FALLBACK_NAME;
}

function unusedId(name: string, { description }: Replay): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const slug = words?.join("-") ?? "scenario";
  const taken = new Set(description.scenarios.map(({ scenarioId }) => scenarioId));
  let id = slug;
  for (let number = 2; taken.has(id); number++) id = `${slug}-${number}`;
  return id;
}

/** The scenario on screen, under the typed name or else its own, with an id that the contract does not use yet. */
function scenarioToSave(replay: Replay): Scenario & { scenarioId: string } {
  const typed = form.name.trim();
  const name = typed || defaultName(replay);
  const scenarioId = (!typed && ownField(replay, "scenarioId")) || unusedId(name, replay);
  const description = ownField(replay, "description");
  const { scenarioId: _id, name: _name, description: _description, ...played } = replay.run.scenario ?? {};
  return { scenarioId, name, ...(description && { description }), ...played };
}

/** Adds a scenario to the root. A table has no room for one, so a table that is alone is put under a root. */
function additionOf(content: Content, scenario: Scenario): Pick<Step, "texts" | "root"> {
  const root = rootForTable(content);
  if (root) return { root: { source: { ...root, text: withScenario(root.text, scenario) }, isAdded: true } };
  const { path, text } = content.sources[0] as Source;
  return { texts: textsFor(content, [{ path, text: withScenario(text, scenario) }]) };
}

export function saveMenu(session: Session): TemplateResult {
  const addToContract = (replay: Replay): void => {
    if (session.analysis.isStale) {
      notify("Fix the contract first, or download the scenario.");
      return;
    }
    const scenario = scenarioToSave(replay);
    const { whatIf, selection, content, history } = session;
    const addition = additionOf(content, scenario);
    if (![...(addition.texts?.keys() ?? [])].every((path) => session.requireDecoded(path))) return;
    const label = `Add the scenario ${scenario.scenarioId}`;
    session.take({ label, ...addition, ...selection.replacing(whatIf, scenario.scenarioId) });
    form.name = "";
    const { sources } = session.content;
    const where = sources.length > 1 ? sources[0]?.path : "the contract";
    const entry = history.next("undo");
    notify(`Added the scenario ${scenario.scenarioId} to ${where}.`, { holds: () => history.next("redo") !== entry });
  };
  const toFile = (replay: Replay): void => {
    const scenario = scenarioToSave(replay);
    download(`${scenario.scenarioId}.scenario.json`, `${JSON.stringify(scenario, null, 2)}\n`);
  };
  return dropdown(
    "save-menu",
    html`${icon(Save)}Save<span class="visually-hidden"> the scenario</span>`,
    html`${field("Name", html`<input placeholder=${defaultName(session.replay)} .value=${live(form.name)} @input=${(event: Event) => Object.assign(form, { name: fieldValue(event) })}>`)}
      ${session.content.kind === "contract" ? item("Add to the contract", () => session.whenPlayed(addToContract)) : nothing}
      ${item("Download as a file", () => session.whenPlayed(toFile))}
      ${session.replay && unsavedNote(shownSpans(session, session.replay))}
      <p class="hint"><code>townclock simulate --scenario</code> plays either one exactly as it is here.</p>`,
  );
}
