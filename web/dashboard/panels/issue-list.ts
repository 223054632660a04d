import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { CircleX, TriangleAlert } from "lucide";
import type { Issue } from "../../../wasm/api/index.js";
import { findEntry } from "../../../wasm/catalogue/index.js";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import { withSuggestion } from "../editor/quick-fix.js";
import { goToIssue, hasSource } from "../state/navigate.js";
import { ISSUES_PER_PAGE, type IssueFilter } from "../state/panels.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { baseName } from "../state/sources.js";
import { type Option, prose, select } from "./controls.js";

const FACETS = { severity: "severity", npcId: "NPC", code: "code" };
type Facet = keyof typeof FACETS;

export function issueCountText(issues: readonly Issue[]): string {
  const errors = issues.filter((issue) => issue.severity === "error").length;
  const warnings = issues.length - errors;
  const parts: string[] = [];
  if (errors > 0) parts.push(pluralize(errors, "error"));
  if (warnings > 0) parts.push(pluralize(warnings, "warning"));
  return parts.join(", ");
}

function sourceLabel({ content }: Session, issue: Issue): string {
  if (!hasSource(issue)) return issue.document === "old" ? `earlier version, line ${issue.line}` : "in the scenario";
  if (issue.file) return `${baseName(issue.file)}:${issue.line}`;
  return content.kind === "contract" ? `line ${issue.line}` : "in the imported contract";
}

/** A button that applies the issue's suggestion. It is offered only while the text is the one that was checked. */
function fixButton(session: Session, issue: Issue): unknown {
  const { content, analysis } = session;
  const [source] = content.sources;
  const isUpToDate =
    content.kind === "contract" && analysis.parsed?.content === content && analysis.issues.includes(issue);
  if (!isUpToDate || !source || issue.document !== "contract") return nothing;
  const fixedText = withSuggestion(source.text, issue);
  if (!fixedText) return nothing;
  const fix = (): void => {
    if (session.content !== content) return;
    session.setText(source.path, fixedText);
    session.showSource(issue);
  };
  return html`<button type="button" @click=${fix}><span>Change to “${issue.suggestion}”</span></button>`;
}

function advice(session: Session, issue: Issue): TemplateResult {
  const related = hasSource(issue) ? issue.related : [];
  return html`<div class="advice"><p>${prose(findEntry(issue.code)?.fix ?? "")}</p>
    ${related.map((span) => html`<button type="button" class="link" @click=${() => session.showSource(span)}>${span.message} (line ${span.line})</button>`)}
    ${fixButton(session, issue)}</div>`;
}

export function issueItem(session: Session, issue: Issue): TemplateResult {
  const isCurrent = session.panels.selectedFinding === issue;
  const who = issue.npcId && (session.replay?.npcName(issue.npcId) ?? issue.npcId);
  return html`<li class="finding ${issue.severity} ${isCurrent ? "current" : ""}">
    <button type="button" @click=${() => goToIssue(session, issue)}>
      ${icon(issue.severity === "error" ? CircleX : TriangleAlert)}
      <span>
        <span class="visually-hidden">${issue.severity}: </span><span class="message">${issue.message}</span>
        <small title=${issue.file ?? nothing}>${[who, sourceLabel(session, issue), issue.code].filter(Boolean).join(" · ")}</small>
      </span>
    </button>
    ${isCurrent ? advice(session, issue) : nothing}
  </li>`;
}

/** Draws the first `filter.limit` items, and a button for more. */
export function paged<Item>(
  items: readonly Item[],
  filter: IssueFilter,
  draw: (item: Item) => unknown,
): TemplateResult {
  const left = items.length - filter.limit;
  const more = (): void => setState(filter, { limit: filter.limit + ISSUES_PER_PAGE });
  return html`<ul class="findings">${items.slice(0, filter.limit).map(draw)}</ul>
    ${left > 0 ? html`<button type="button" class="show-more" @click=${more}>Show more (${left.toLocaleString("en")} left)</button>` : nothing}`;
}

function facetSelect(session: Session, issues: readonly Issue[], filter: IssueFilter, facet: Facet): TemplateResult {
  const noun = FACETS[facet];
  const counts = new Map<string, number>(filter[facet] ? [[filter[facet], 0]] : []);
  for (const { [facet]: value } of issues) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  const nameOf = (value: string): string => (facet === "npcId" && session.replay?.npcName(value)) || value;
  const options = [...counts].map(([value, count]): Option => [value, `${nameOf(value)} (${count})`]);
  const choose = (value: string): void => setState(filter, { [facet]: value, limit: ISSUES_PER_PAGE });
  return select(
    `Filter by ${noun}`,
    [["", `Any ${noun}`], ...options],
    filter[facet],
    choose,
    filter[facet] ? "set" : "",
  );
}

/** Errors first, with filters once there is more than one issue. */
export function issueList(session: Session, issues: readonly Issue[], filter: IssueFilter): unknown {
  const facets = Object.keys(FACETS) as Facet[];
  return guard([issues, session.replay?.description, session.panels.selectedFinding, ...Object.values(filter)], () => {
    const shown = issues
      .filter((issue) => facets.every((facet) => !filter[facet] || issue[facet] === filter[facet]))
      .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
    const hasFilters = issues.length > 1 || shown.length < issues.length;
    return html`${hasFilters ? html`<div class="filters">${facets.map((facet) => facetSelect(session, issues, filter, facet))}</div>` : nothing}
      ${paged(shown, filter, (issue) => issueItem(session, issue))}
      ${shown.length === 0 ? html`<p class="hint padded">No issue fits these filters.</p>` : nothing}`;
  });
}
