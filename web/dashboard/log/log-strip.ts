// The strip under an NPC's lane: where the game's log had it, and a button over each mismatch.
import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import type { SightingSpan } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import type { Replay } from "../../views/replay.js";
import type { Scale } from "../../views/timeline/scale.js";
import type { CheckedLog, Mismatch } from "../state/log-check.js";
import { goToIssue } from "../state/navigate.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { seenAt, sightingText } from "./wording.js";

/** What the strip adds to a row, in pixels. */
export const STRIP_HEIGHT = 17;
const MIN_LABEL_WIDTH = 50;
/** A mismatch of one sighting is widened to this, so that it can be seen and pressed. */
const MIN_MARK_WIDTH = 14;

function shapeOf({ matches, absent, locationId }: SightingSpan): string {
  if (!matches) return "wrong";
  if (absent) return "away";
  return locationId === null ? "travel" : "seen";
}

function sightingBar(replay: Replay, span: SightingSpan, scale: Scale): TemplateResult {
  const hasLabel = scale.widthOf(span) >= MIN_LABEL_WIDTH && (span.locationId !== null || !span.matches);
  return html`<div class="sighting ${shapeOf(span)}" .style=${scale.styleOf(span)}
    title="${seenAt(replay, span)} · ${sightingText(replay, span)}">${hasLabel ? seenAt(replay, span) : nothing}</div>`;
}

/** A strip is one stop for Tab, however many mismatches it has. */
function moveBetweenMarks(event: KeyboardEvent & { target: Element }): void {
  const { previousElementSibling, nextElementSibling } = event.target;
  const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  if (next instanceof HTMLButtonElement) next.focus();
}

/** Scrolls only the list. In a narrow window, `scrollIntoView` would take the lanes off the screen. */
function revealCurrentFinding(): void {
  const list = document.getElementById("review-body");
  const finding = list?.querySelector<HTMLElement>(".finding.current");
  if (list && finding) list.scrollTop = finding.offsetTop - list.clientHeight / 4;
}

function mismatchMark(session: Session, log: CheckedLog, mismatch: Mismatch, scale: Scale, isFirst: boolean): unknown {
  const { issue } = mismatch;
  const label = `Mismatch at line ${issue.line} of the log: ${issue.message}`;
  const go = (): void => {
    setState(session.panels, { review: "log" });
    goToIssue(session, issue, log.version);
    requestAnimationFrame(revealCurrentFinding);
  };
  return html`<button type="button" class="mismatch" .style=${scale.styleOf(mismatch, MIN_MARK_WIDTH)} title=${label}
    aria-label=${label} tabindex=${isFirst ? 0 : -1} @pointerdown=${(press: Event) => press.stopPropagation()}
    @click=${go} @keydown=${moveBetweenMarks}>${icon(X)}</button>`;
}

export function logStrip(session: Session, log: CheckedLog, replay: Replay, npcId: string, scale: Scale): unknown {
  const sightings = log.sightings.get(npcId);
  if (!sightings) return html`<div class="log-strip unseen">Not in the log</div>`;
  const marks = scale.visible(log.mismatchesOf.get(npcId) ?? []);
  return html`<div class="log-strip" role="group" aria-label="${replay.npcName(npcId)} in the log">
    ${scale.visible(sightings, ({ matches }) => !matches).map((span) => sightingBar(replay, span, scale))}
    ${marks.map((mismatch, index) => mismatchMark(session, log, mismatch, scale, index === 0))}
  </div>`;
}

export const LOG_LEGEND = html`<ul aria-label="The log">
  <li><span class="swatch seen"></span>Seen in the log</li>
  <li><span class="swatch wrong mismatch">${icon(X)}</span>Mismatch</li>
</ul>`;
