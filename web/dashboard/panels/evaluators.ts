// The Evaluators tab: runs one evaluator on the chosen NPC at the playhead, and shows its request and result.
import { html, nothing } from "lit";
import { Copy } from "lucide";
import type { Segment } from "../../../wasm/api/index.js";
import type { Evaluator } from "../../../wasm/catalogue/evaluators.js";
import { icon } from "../../views/icons.js";
import { calendarDayAt, clockAt, covers, momentText } from "../../views/time.js";
import { engine } from "../engine/client.js";
import type { RequestKeys } from "../engine/evaluate.js";
import { copy } from "../files/export.js";
import type { PlayedRun } from "../state/analysis.js";
import { AsyncValue } from "../state/async-value.js";
import { setState } from "../state/redraw.js";
import { weatherState, withoutTimes } from "../state/scenario-edits.js";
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

/** The keys to add to the contract to ask an evaluator about one NPC at one minute of the run. */
function requestKeys({ replay }: PlayedRun, evaluator: Evaluator, npcId: string, minute: number): RequestKeys {
  const { run } = replay;
  const segment = replay.segmentAt(npcId, minute) as Segment;
  const currentLocationId = segment.locationId ?? segment.legs?.[0]?.from ?? null;
  if (evaluator === "binding") return { npcId };
  if (evaluator === "entity") return { npcId, frame: {} };
  if (evaluator === "path")
    return { npcId, currentLocationId, targetLocationId: segment.targetLocationId ?? segment.plannedLocationId };

  const today = calendarDayAt(run, minute);
  const { seed, flags, weather = [], events = [] } = run.scenario ?? {};
  const time = clockAt(run, minute);
  const keys: RequestKeys = {
    npcId,
    day: today?.day,
    time,
    seed,
    flags,
    dayWeather: today?.weather ?? "None",
    currentLocationId,
  };
  if (evaluator === "schedule") return keys;
  const weatherSpan = run.weather.find((span) => covers(span, minute));
  const entry = weatherSpan && weather[weatherSpan.index];
  keys.weather = entry ? { weatherId: weatherSpan.weatherId, ...weatherState(entry) } : null;
  if (evaluator === "weather") return keys;

  const before = replay.segmentAt(npcId, segment.start - 1);
  keys.lastInterruptedBlockId = segment.interruptedBlockId ?? before?.interruptedBlockId ?? null;
  keys.events = run.events.flatMap((span) => {
    const event = events[span.index];
    if (!event || (span.npcId ?? npcId) !== npcId) return [];
    if (covers(span, minute)) return withoutTimes(event);
    return span.end === segment.start ? { ...withoutTimes(event), active: false, resolved: true } : [];
  });
  return keys;
}

const evaluation = new AsyncValue(async (shown: PlayedRun, evaluator: Evaluator, npcId: string, minute: number) => {
  const answer = await engine.call("evaluate", evaluator, shown.contract, requestKeys(shown, evaluator, npcId, minute));
  const about = `${shown.replay.npcName(npcId)}, ${momentText(shown.replay.run, minute)}`;
  return { ...answer, about };
});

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

export function evaluatorsPanel({ analysis: { shown }, npcId, playback }: Session): unknown {
  if (!shown || npcId === null) return nothing;
  const answer = evaluation.request(shown, choice.evaluator, npcId, playback.minute);
  const { variants, chances, jitter } = shown.replay.run.scenario ?? {};
  const isPinned = Boolean(variants?.[npcId] || chances?.length || jitter?.length);
  return html`<div class="evaluators" aria-busy=${evaluation.isPending}>
    ${segmented("Evaluator", EVALUATORS, choice.evaluator, (evaluator) => setState(choice, { evaluator }))}
    ${
      answer &&
      html`<p><b>${answer.about}.</b> ${answer.result.reason ?? answer.result.issues[0]?.message}
          ${isPinned ? "This scenario pins variants, chance or jitter, and a request cannot, so the two may differ." : nothing}</p>
        ${jsonCard("Request", "the contract, plus", answer.keys, answer.request)} ${jsonCard("Result", "", answer.result)}`
    }
  </div>`;
}
