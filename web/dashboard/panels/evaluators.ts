// The Evaluators tab: runs one evaluator on the chosen NPC at the playhead, and shows its request and result.
import { html, nothing } from "lit";
import { Copy } from "lucide";
import type { Evaluator } from "../../../wasm/catalogue/evaluators.js";
import { icon } from "../../views/icons.js";
import { momentText } from "../../views/time.js";
import { engine } from "../engine/client.js";
import { copy } from "../files/share.js";
import type { PlayedRun } from "../state/analysis.js";
import { AsyncValue } from "../state/async-value.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { type Option, segmented } from "./controls.js";

const EVALUATORS: Option<Evaluator>[] = [
  ["schedule", "Schedule"],
  ["binding", "Binding"],
  ["path", "Path"],
  ["weather", "Weather"],
  ["interruption", "Interruption"],
  ["entity", "Entity"],
];

const choice: { evaluator: Evaluator } = { evaluator: "schedule" };

const evaluation = new AsyncValue(
  async ({ contract, scenario, replay }: PlayedRun, evaluator: Evaluator, npcId: string, minute: number) => {
    const answer = await engine.call("evaluate", contract, evaluator, { scenario, npcId, minute });
    const segment = replay.segmentAt(npcId, minute);
    const hold = segment?.state === "Held" ? segment.reason : null;
    const absence = segment?.state === "Absent" ? segment.reason : null;
    return { ...answer, hold, absence, about: `${replay.npcName(npcId)}, ${momentText(replay.run, minute)}` };
  },
);

function jsonCard(title: string, note: string, value: unknown, whole?: string): unknown {
  const text = JSON.stringify(value, null, 2);
  const name = title.toLowerCase();
  return html`<figure>
    <figcaption><b>${title}</b><span>${note}</span>
      <button type="button" class="quiet" aria-label="Copy ${name}" @click=${() => copy(whole ?? text, `Copied the ${name}.`)}>${icon(Copy)}Copy</button>
    </figcaption>
    <pre tabindex="0" role="group" aria-label=${title}>${text}</pre>
  </figure>`;
}

function answerView({ about, hold, absence, moment, request, result }: NonNullable<typeof evaluation.value>): unknown {
  const reason = result.reason ?? result.issues[0]?.message;
  // An evaluator's reason may be that of the hold or the absence, which need not be said twice.
  return html`<p><b>${about}.</b> ${reason === (hold ?? absence) ? nothing : reason}
      ${hold && html`<b>A hold applies.</b> ${hold}`}${absence && html`<b>It is away.</b> ${absence}`}</p>
    ${jsonCard("Request", "the contract, plus", moment, request)} ${jsonCard("Result", "", result)}`;
}

export function evaluatorsPanel({ analysis: { shown }, npcId, playback }: Session): unknown {
  if (!shown) return nothing;
  if (npcId === null) return html`<p class="hint padded">Choose an NPC of this version to evaluate.</p>`;
  const answer = evaluation.request(shown, choice.evaluator, npcId, playback.minute);
  const { failure } = evaluation;
  return html`<div class="evaluators" aria-busy=${evaluation.isPending}>
    ${segmented("Evaluator", EVALUATORS, choice.evaluator, (evaluator) => setState(choice, { evaluator }))}
    ${failure ? html`<p><b>There is no request to show.</b> ${failure.message}</p>` : answer && answerView(answer)}
  </div>`;
}
