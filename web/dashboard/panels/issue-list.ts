import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { CircleX, TriangleAlert } from "lucide";
import type { Issue, SourcePosition } from "../../../wasm/api/index.js";
import { adviceForMod } from "../../../wasm/catalogue/causes.js";
import { findEntry } from "../../../wasm/catalogue/index.js";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import { type Finding, findingKey } from "../state/findings.js";
import { tileOf } from "../state/issue-tile.js";
import { goToIssue, hasSource, showTile } from "../state/navigate.js";
import { ISSUES_PER_PAGE, type IssueFilter } from "../state/panels.js";
import { baseName } from "../state/paths.js";
import { lineText, positionText } from "../state/position-text.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { fileOf, showSourceOf, type Version } from "../state/version.js";
import { tablesRead } from "../table/cells.js";
import { type Option, prose, select } from "./controls.js";
import { fixButton } from "./fix-button.js";

const FACETS = { severity: "severity", npcId: "NPC", code: "code" };
type Facet = keyof typeof FACETS;
/** The most NPCs that are named under an issue until it is clicked. */
const MAX_NAMES = 8;

/** The text in which a list's issues were found. */
export interface Origin {
  version: Version;
  /** True once that text has changed, so that the issues' line numbers would mislead. */
  isOutOfDate: boolean;
}

function facetValues(issue: Issue, facet: Facet): readonly string[] {
  return facet === "npcId" ? issue.npcIds : [issue[facet]];
}

export function filteredIssues(issues: readonly Issue[], filter: Pick<IssueFilter, Facet>): Issue[] {
  const facets = Object.keys(FACETS) as Facet[];
  return issues.filter((issue) =>
    facets.every((facet) => !filter[facet] || facetValues(issue, facet).includes(filter[facet])),
  );
}

export function issueCountText(issues: readonly Issue[]): string {
  const errors = issues.filter((issue) => issue.severity === "error").length;
  const warnings = issues.length - errors;
  const parts: string[] = [];
  if (errors > 0) parts.push(pluralize(errors, "error"));
  if (warnings > 0) parts.push(pluralize(warnings, "warning"));
  return parts.join(", ");
}

function sourceLabel({ content }: Session, issue: Issue, { isOutOfDate }: Origin): string {
  if (issue.document === "log") return `line ${issue.line} of the log`;
  if (issue.document === "argument") return "";
  const position = isOutOfDate ? baseName(issue.file ?? "") : positionText(issue);
  if (issue.document === "old") return position ? `earlier version, ${position}` : "earlier version";
  if (!hasSource(issue)) return "in the scenario";
  const own = issue.related.find(({ imported }) => imported === "own");
  if (own) return isOutOfDate ? baseName(own.file ?? "") : positionText(own);
  return issue.file || content.kind === "contract" ? position : "in the imported contract";
}

function namesText({ replay, comparison, panels: { selectedFinding } }: Session, issue: Issue): string {
  const listed =
    selectedFinding?.finding === issue ? (selectedFinding.npcIds ?? issue.npcIds) : issue.npcIds.slice(0, MAX_NAMES);
  const cast = issue.document === "old" ? replay && comparison?.earlierRunFor(replay)?.replay : replay;
  const names = listed.map((npcId) => cast?.npcName(npcId) ?? npcId);
  const unnamed = issue.npcIds.length - names.length;
  return names.join(", ") + (unnamed > 0 ? ` and ${unnamed.toLocaleString("en")} more` : "");
}

function link(label: string, go: () => void): TemplateResult {
  return html`<button type="button" class="link" @click=${go}>${label}</button>`;
}

function goText({ sheet }: SourcePosition): string {
  return sheet === undefined ? "Go to the text" : "Go to the table";
}

export function sourceLink(at: SourcePosition, go: () => void): TemplateResult {
  return link(`${goText(at)} (${positionText(at)})`, go);
}

/** An issue of the earlier version needs no advice, and its text can be shown only if that is an open tab. */
function earlierDetails({ comparison }: Session, issue: Issue, { version }: Origin): unknown {
  const { name, showSource } = comparison?.baseline ?? {};
  return showSource && html`<div class="advice">${link(`Show in ${name}`, () => showSource(version, issue))}</div>`;
}

function details(session: Session, issue: Issue, origin: Origin): unknown {
  if (issue.document === "old") return earlierDetails(session, issue, origin);
  // The edit that made the list out of date may have been to follow the advice for its cause.
  const forCause = origin.isOutOfDate ? undefined : session.panels.selectedFinding?.advice;
  const advice = forCause ?? findEntry(issue.code)?.fix ?? "";
  const linkTo = (label: string, at: SourcePosition): TemplateResult => {
    const position = at.file === issue.file && at.sheet === issue.sheet ? lineText(at) : positionText(at);
    return link(origin.isOutOfDate ? label : `${label} (${position})`, () => showSourceOf(session, origin.version, at));
  };
  // A contract may be open without the files that it was imported from.
  const inText = issue.related.filter(({ document }) => hasSource(issue) || document === "contract");
  const related = inText.map((span) =>
    span.imported && !fileOf(origin.version, span.file)
      ? html`<p>${span.message} (${positionText(span)})</p>`
      : linkTo(span.message, span),
  );
  const hasOwnLine = issue.related.some(({ imported }) => imported);
  const links = [hasSource(issue) && !hasOwnLine ? linkTo(goText(issue), issue) : nothing, related];
  const tile = tileOf(issue, session.replay);
  const mapLink = tile ? link("Show on the map", () => showTile(session, tile)) : nothing;
  const isImported = hasOwnLine || (session.content.kind === "stardew" && hasSource(issue) && !issue.file);
  return html`<div class="advice"><p>${prose(isImported ? adviceForMod(issue.code, advice) : advice)}</p>${fixButton(session, issue, origin.version)}${links}${mapLink}</div>`;
}

export function issueItem(session: Session, issue: Issue, origin: Origin): TemplateResult {
  const isCurrent = session.panels.selectedFinding?.finding === issue;
  const who = namesText(session, issue);
  return html`<li class="finding ${origin.isOutOfDate ? "out-of-date" : issue.severity} ${isCurrent ? "current" : ""}">
    <button type="button" aria-current=${isCurrent} @click=${() => goToIssue(session, issue, origin.version)}>
      ${icon(issue.severity === "error" ? CircleX : TriangleAlert)}
      <span>
        <span class="visually-hidden">${issue.severity}: </span><span class="message">${issue.message}</span>
        <small title=${issue.file ?? nothing}>${[who, sourceLabel(session, issue, origin), issue.code].filter(Boolean).join(" · ")}</small>
      </span>
    </button>
    ${isCurrent ? details(session, issue, origin) : nothing}
  </li>`;
}

/** Findings that cannot be told apart are numbered. */
function uniqueKeys(findings: readonly Finding[]): string[] {
  const counts = new Map<string, number>();
  return findings.map(findingKey).map((key) => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} ${counts.get(key)}`;
  });
}

/** Draws the first `filter.limit` findings, and a button for more. One that stays keeps its element, and so the focus. */
export function paged<Item extends Finding>(
  items: readonly Item[],
  filter: IssueFilter,
  draw: (item: Item) => unknown,
): TemplateResult {
  const shown = items.slice(0, filter.limit);
  const keys = uniqueKeys(shown);
  const left = items.length - filter.limit;
  const more = (): void => setState(filter, { limit: filter.limit + ISSUES_PER_PAGE });
  return html`<ul class="findings">${repeat(shown, (_, index) => keys[index], draw)}</ul>
    ${left > 0 ? html`<button type="button" class="show-more" @click=${more}>Show more (${left.toLocaleString("en")} left)</button>` : nothing}`;
}

function facetSelect(session: Session, issues: readonly Issue[], filter: IssueFilter, facet: Facet): TemplateResult {
  const noun = FACETS[facet];
  const counts = new Map<string, number>(filter[facet] ? [[filter[facet], 0]] : []);
  for (const value of issues.flatMap((issue) => facetValues(issue, facet)))
    counts.set(value, (counts.get(value) ?? 0) + 1);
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
export function issueList(session: Session, issues: readonly Issue[], origin: Origin, filter: IssueFilter): unknown {
  const facets = Object.keys(FACETS) as Facet[];
  const { content, analysis, replay, panels } = session;
  const inputs = [
    issues,
    origin.isOutOfDate,
    content,
    analysis.parsed,
    replay?.description,
    panels.selectedFinding,
    tablesRead(),
  ];
  return guard([...inputs, ...Object.values(filter)], () => {
    const shown = filteredIssues(issues, filter).sort(
      (a, b) => Number(b.severity === "error") - Number(a.severity === "error"),
    );
    const hasFilters = issues.length > 1 || shown.length < issues.length;
    return html`${hasFilters ? html`<div class="filters">${facets.map((facet) => facetSelect(session, issues, filter, facet))}</div>` : nothing}
      ${paged(shown, filter, (issue) => issueItem(session, issue, origin))}
      ${shown.length === 0 ? html`<p class="hint padded">No issue fits these filters.</p>` : nothing}`;
  });
}
