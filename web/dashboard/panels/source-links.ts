// The inspector's links to the text, which in a comparison may be the earlier version's.
import { html, type TemplateResult } from "lit";
import type { SourcePosition } from "../../../wasm/api/index.js";
import type { PlayedRun } from "../state/analysis.js";
import { isSameContract } from "../state/contract.js";
import type { Side } from "../state/panels.js";
import { positionText } from "../state/position-text.js";
import type { Session } from "../state/session.js";
import { showSourceOf } from "../state/version.js";

/** Draws a label as a link to a position in the text of the run that is being explained. */
export type SourceLink = (label: unknown, source: SourcePosition | undefined) => unknown;

export function sourceLinks(session: Session, played: PlayedRun, side: Side): SourceLink {
  const { name, showSource } = session.comparison?.baseline ?? {};
  return (label, source) => {
    if (!source) return label;
    const position = positionText(source);
    const link = (title: string, go: () => void): TemplateResult =>
      html`<button type="button" class="link" title=${title} @click=${go}>${label}</button>`;
    if (side === "after") {
      const title = isSameContract(played.contract, session.contract) ? `Go to ${position}` : "Go to the text";
      return link(title, () => showSourceOf(session, played, source));
    }
    if (showSource) return link(`Go to ${position} of ${name}`, () => showSource(played, source));
    return html`<span title="${position.replace(/^line/, "Line")} of ${name}">${label}</span>`;
  };
}
