// The Save menu, which adds an edited scenario to the contract or downloads it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Save } from "lucide";
import type { Scenario } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import type { Replay } from "../../views/replay.js";
import { withScenario } from "../editor/add-scenario.js";
import { download } from "../files/export.js";
import { dropdown, field, fieldValue, item } from "../panels/controls.js";
import { notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { shownSpans } from "../state/span-queue.js";
import { unsavedNote } from "./unplayed.js";

const FALLBACK_NAME = "What if";
const form = { name: "" };

/** The scenario on screen, with the typed name and an id that the contract does not use yet. */
function scenarioToSave({ run, description }: Replay): Scenario & { scenarioId: string } {
  const name = form.name.trim() || FALLBACK_NAME;
  const slug =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "scenario";
  const taken = new Set(description.scenarios.map(({ scenarioId }) => scenarioId));
  let scenarioId = slug;
  for (let number = 2; taken.has(scenarioId); number++) scenarioId = `${slug}-${number}`;
  const { scenarioId: _id, name: _name, description: _description, ...played } = run.scenario ?? {};
  return { scenarioId, name, ...played };
}

export function saveMenu(session: Session): TemplateResult {
  const addToContract = (replay: Replay): void => {
    const [source] = session.content.sources;
    if (!source || session.analysis.isStale) {
      notify("Fix the contract first, or download the scenario.");
      return;
    }
    const scenario = scenarioToSave(replay);
    const { whatIf, selection } = session;
    if (!session.setText(source.path, withScenario(source.text, scenario))) return;
    form.name = "";
    session.whenPlayed(() =>
      whatIf ? selection.discard(whatIf, scenario.scenarioId) : selection.play(scenario.scenarioId),
    );
    notify(`Added the scenario ${scenario.scenarioId} to the contract.`);
  };
  const toFile = (replay: Replay): void => {
    const scenario = scenarioToSave(replay);
    download(`${scenario.scenarioId}.scenario.json`, `${JSON.stringify(scenario, null, 2)}\n`);
  };
  return dropdown(
    "save-menu",
    html`${icon(Save)}Save<span class="visually-hidden"> the scenario</span>`,
    html`${field("Name", html`<input placeholder=${FALLBACK_NAME} .value=${live(form.name)} @input=${(event: Event) => Object.assign(form, { name: fieldValue(event) })}>`)}
      ${session.content.kind === "contract" ? item("Add to the contract", () => session.whenPlayed(addToContract)) : nothing}
      ${item("Download as a file", () => session.whenPlayed(toFile))}
      ${session.replay && unsavedNote(shownSpans(session, session.replay))}
      <p class="hint"><code>townclock simulate --scenario</code> plays either one exactly as it is here.</p>`,
  );
}
