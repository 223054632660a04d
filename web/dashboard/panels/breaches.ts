// The inspector's cards for the expectations that are broken at the playhead: what each asks, and who breaks it when.
import { html, nothing, type TemplateResult } from "lit";
import type { ExpectationSpan } from "../../../wasm/api/index.js";
import { breakersOf, expectationName, expectationOf, expectedText } from "../../views/breach.js";
import type { Replay } from "../../views/replay.js";
import { covers, rangeText } from "../../views/time.js";
import type { Session } from "../state/session.js";
import type { SourceLink } from "./source-links.js";

/** Those that the NPC breaks, and the one that was clicked, which nobody in particular may break. */
export function breachCards(session: Session, sourceLink: SourceLink, replay: Replay, npcId: string): TemplateResult[] {
  const { panels, playback } = session;
  const nameLink = (id: string, index: number): TemplateResult =>
    html`${index > 0 ? ", " : ""}<button type="button" class="link" @click=${() => session.choose(id)}>${replay.npcName(id)}</button>`;
  const card = (span: ExpectationSpan): TemplateResult => {
    const breakers = breakersOf(replay, span);
    return html`<div class="breach">
      <p><b>${sourceLink(expectationName(replay, span), expectationOf(replay, span)?.source)} is broken</b>
        ${rangeText(replay.run, span)}${breakers.length > 0 ? html`, by ${breakers.map(nameLink)}` : nothing}</p>
      <p>${span.reason}</p>
      <small>${expectedText(replay, span)}</small>
    </div>`;
  };
  return replay.run.expectations
    .filter((span) => covers(span, playback.minute) && (span === panels.breach || span.npcIds.includes(npcId)))
    .map(card);
}
