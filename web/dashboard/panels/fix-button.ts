// The button that applies an issue's suggestion, or what to do where the page cannot.
import { html, nothing } from "lit";
import type { Issue } from "../../../wasm/api/index.js";
import { isWorkbook } from "../../../wasm/tables/is-table.js";
import { withSuggestion } from "../editor/quick-fix.js";
import { isSameFinding } from "../state/findings.js";
import { hasSource } from "../state/navigate.js";
import { notify } from "../state/notices.js";
import { positionText } from "../state/position-text.js";
import type { Session } from "../state/session.js";
import { hasSameText } from "../state/sources.js";
import type { Version } from "../state/version.js";
import { cellsIfRead } from "../table/cells.js";

/** A search's list outlives the text that it was made from, so its issue is looked for among the present text's. */
function asItIsNow({ content, analysis }: Session, issue: Issue, version: Version): Issue | undefined {
  if (hasSameText(version.content, content)) return issue;
  if (analysis.parsed?.content !== content) return;
  return analysis.issues.find((other) => isSameFinding({ ...issue, document: other.document }, other));
}

export function fixButton(session: Session, listed: Issue, version: Version): unknown {
  const issue = listed.typo && hasSource(listed) ? asItIsNow(session, listed, version) : undefined;
  if (!issue?.typo) return nothing;
  const { typo, suggestion } = issue;
  const { kind, sources } = session.content;
  const source = sources.find(({ path }) => (typo.file ? path === typo.file : kind === "contract"));
  const byHand = (why: string, what: string): unknown =>
    html`<p>${why} Change <button type="button" class="link" @click=${() => session.showSource(typo)}>${what}</button> to “${suggestion}”.</p>`;
  if (!source) return byHand("The imported contract cannot be changed here, only the mod's files.", `“${typo.text}”`);
  if (isWorkbook(source.path)) return byHand("A workbook cannot be written back from here.", positionText(typo));
  const cells = typo.sheet === undefined ? undefined : cellsIfRead(source);
  if (typo.sheet !== undefined && !cells) return nothing;
  const text = withSuggestion(source.text, issue, cells);
  if (text === undefined)
    return byHand(
      "A token or a mapping of names gives it, so it cannot be changed from here.",
      `what makes “${typo.text}”`,
    );
  const fix = (): void => {
    const { path } = source;
    if (!session.changeFiles(`Change “${typo.text}” to “${suggestion}”`, [{ path, text }])) return;
    session.showSource(typo);
    notify(`Changed “${typo.text}” to “${suggestion}”.`, session.undoOffer());
  };
  return html`<button type="button" @click=${fix}><span>Change to “${suggestion}”</span></button>`;
}
