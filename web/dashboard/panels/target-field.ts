// The "Goes to" field of an event, which offers the places that the core says its NPC can use.
import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { ScenarioEvent } from "../../../wasm/api/index.js";
import { errorText } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import type { UsableTargets } from "../engine/usable-targets.js";
import type { Contract } from "../state/contract.js";
import { sameArgs } from "../state/memo.js";
import { notify } from "../state/notices.js";
import { withFields } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import type { SpanId, Spans } from "../state/spans.js";
import { type Option, selectField } from "./controls.js";

interface Question {
  args: unknown[];
  asked: Promise<unknown>;
  answer?: UsableTargets;
  failure?: string;
}

let last: Question | undefined;

/** Asks once for each contract and audience, and again after a failure. */
function ask(contract: Contract, { places }: Replay, { type, npcId, dialogue }: ScenarioEvent): Question {
  const args = [contract, type, npcId, dialogue];
  if (last && last.failure === undefined && sameArgs(last.args, args)) return last;
  const locationIds = [...places].flatMap(([id, { bindingType }]) => (bindingType ? [id] : []));
  const question: Question = {
    args,
    asked: engine.call("usableTargets", contract, { type, npcId, dialogue }, locationIds).then(
      (answer) => Object.assign(question, { answer }),
      (error) => Object.assign(question, { failure: errorText(error) }),
    ),
  };
  last = question;
  return question;
}

function cannotUse(replay: Replay, npcId: string | undefined, locationId: string): string {
  const who = npcId === undefined ? "Not everyone can" : `${replay.npcName(npcId)} cannot`;
  return `${who} use ${replay.placeName(locationId)}`;
}

function remarkOn({ answer, failure }: Question, replay: Replay, event: ScenarioEvent): string | undefined {
  const { npcId, targetLocationId: target } = event;
  const name = npcId === undefined ? undefined : replay.npcName(npcId);
  if (!answer) return failure && `The places were not listed. ${failure}`;
  if (!answer.interruptsAnyone) return `This kind of event cannot interrupt ${name ?? "anyone here"}.`;
  if (target === undefined || answer.locationIds.includes(target)) return undefined;
  return `${cannotUse(replay, npcId, target)}. Choose another place.`;
}

/** Clears an event's target if those whom it now interrupts cannot use it, and says so. */
export async function withUsableTarget(session: Session, spans: Spans, span: SpanId): Promise<Spans> {
  const { shown } = session.analysis;
  const event = spans.events.find(({ id }) => id === span.id)?.item;
  const target = event?.targetLocationId;
  if (!shown || !event || target === undefined) return spans;
  const { type, npcId, dialogue } = event;
  const usable = await engine.call("usableTargets", shown.contract, { type, npcId, dialogue }, [target]);
  if (!usable.interruptsAnyone || usable.locationIds.length > 0) return spans;
  notify(`${cannotUse(shown.replay, npcId, target)}, so “Goes to” was cleared.`);
  return withFields(spans, span, { targetLocationId: undefined });
}

export function targetField(
  contract: Contract,
  replay: Replay,
  event: ScenarioEvent,
  choose: (locationId: string | undefined) => void,
): unknown {
  const question = ask(contract, replay, event);
  const target = event.targetLocationId;
  const draw = (): TemplateResult => {
    const { answer, failure } = question;
    const options: Option[] = [
      ["", event.type === "Weather" ? "A shelter" : "Stays put"],
      ...(answer?.locationIds ?? []).map((id): Option => [id, replay.placeName(id)]),
    ];
    // A target that is set is always listed, or the field would show another.
    if (target !== undefined && !answer?.locationIds.includes(target))
      options.push([target, `${replay.placeName(target)}${answer?.interruptsAnyone ? " (not usable)" : ""}`]);
    const remark = remarkOn(question, replay, event);
    return html`<div class="target" aria-busy=${!answer && failure === undefined}>
      ${selectField("Goes to", options, target ?? "", (id) => choose(id || undefined))}
      ${remark ? html`<p class="complaint" role="status">${remark}</p>` : nothing}
    </div>`;
  };
  return until(question.asked.then(draw), draw());
}
