// What the timeline says when it does not show what was asked for.
import { html, nothing, type TemplateResult } from "lit";
import { closeButton } from "../panels/controls.js";
import { playablePart, type Refusal } from "../state/refusal.js";
import type { Session } from "../state/session.js";
import { isInParts } from "../state/sources.js";

export function banner(message: unknown, buttons: unknown = nothing): TemplateResult {
  return html`<div class="banner" role="status"><span>${message}</span>${buttons}</div>`;
}

function failureBanner({ analysis }: Session, failure: Error): TemplateResult {
  const heading = analysis.failure ? "The day was not worked out." : "The places were not counted.";
  return banner(
    html`<b>${heading}</b> ${failure.message}`,
    html`<button type="button" @click=${() => analysis.retry()}>Try again</button>`,
  );
}

function unreadCause({ analysis, content }: Session): string {
  if (content.kind === "stardew") return "No schedule can be imported";
  if (analysis.issues.some(({ code }) => code === "include-missing")) return "Some of the town's files are missing";
  return isInParts(content) ? "The town cannot be read" : "The text cannot be read as a contract";
}

function staleBanner(session: Session): TemplateResult {
  const { analysis, replay } = session;
  const cause = analysis.parsed?.description.calendar ? "This scenario cannot be played" : unreadCause(session);
  const message = replay ? html`<b>Stale.</b> ${cause}, so this is the last good day.` : `${cause}.`;
  return banner(html`${message} See Issues for why.`);
}

function refusalCause({ selection }: Session, { scenario, faults }: Refusal): string {
  const [first, ...others] = faults;
  if (!first) return `The contract has no scenario “${scenario}”.`;
  if (selection.selected.playsLog) return `The log's days cannot be played: ${first.message}`;
  const subject = selection.whatIf ? `“${selection.whatIf.name}” is kept, but` : "The scenario that was playing";
  const more = others.length > 0 ? ` (And ${others.length} more.)` : "";
  return `${subject} does not fit this contract: ${first.message}${more}`;
}

function refusalBanner(session: Session, refusal: Refusal): TemplateResult {
  const { selection } = session;
  const rest = playablePart(refusal);
  const name = selection.whatIf ? `${selection.whatIf.name}, the rest` : "What-if";
  return banner(
    html`<b>This is a plain day.</b> ${refusalCause(session, refusal)}`,
    html`${rest && html`<button type="button" @click=${() => selection.adopt(name, rest)}>Play the rest</button>`}
      ${closeButton("Stay on the plain day", () => selection.play(null))}`,
  );
}

/** A comparison has a lane for an NPC that only the earlier version has, and explains it there. */
function missingNpcBanner(session: Session): unknown {
  const { missingNpcId, npcId, replay, comparison } = session;
  if (missingNpcId === null || npcId === null || npcId === missingNpcId || comparison) return nothing;
  const name = replay?.npcName(npcId);
  return banner(
    `The contract has no NPC “${missingNpcId}”, so ${name} is chosen.`,
    closeButton(`Stay with ${name}`, () => session.choose(npcId)),
  );
}

export function dayBanners(session: Session): unknown {
  const { analysis, refusal } = session;
  const failure = analysis.failure ?? analysis.occupancyFailure;
  if (failure) return failureBanner(session, failure);
  if (analysis.isStale) return staleBanner(session);
  // After an edit, a log's scenario may not fit until the log has been checked again.
  const isPassing = session.selection.selected.playsLog && session.isBusy;
  return html`${refusal && !isPassing ? refusalBanner(session, refusal) : nothing}${missingNpcBanner(session)}`;
}
