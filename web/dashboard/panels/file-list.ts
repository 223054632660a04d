// The Files tab: a town's files, each with its count of issues.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { FileJson, Table } from "lucide";
import type { Issue } from "../../../wasm/api/index.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { icon } from "../../views/icons.js";
import { shownSource } from "../editor/source-editor.js";
import { issuesByFile } from "../state/file-issues.js";
import { FILES_PER_PAGE } from "../state/panels.js";
import { baseName, byPath, folderOf } from "../state/paths.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { filesOf, isSourceEdited, type Source } from "../state/sources.js";
import { issueBadge } from "./badge.js";
import { checkbox, fieldValue } from "./controls.js";

/** The root and then its parts by path, and the files that it does not include. */
export function townFilesOf({ content, analysis: { included } }: Session): { parts: Source[]; spares: Source[] } {
  const files = filesOf(content);
  const others = files.slice(1).sort(byPath);
  const isPart = ({ path }: Source): boolean => included?.has(path) ?? true;
  return { parts: [...files.slice(0, 1), ...others.filter(isPart)], spares: others.filter((file) => !isPart(file)) };
}

/** The list is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("li button")];
  const at = buttons.indexOf(event.target as HTMLElement);
  const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (next === undefined || at < 0) return;
  event.preventDefault();
  buttons[next]?.focus();
}

/** Where the panels are stacked, Source is far below the list. */
function show(session: Session, path: string): void {
  session.showFile(path);
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

function fileItem(
  session: Session,
  source: Source,
  issues: readonly Issue[] | undefined,
  isTabStop: boolean,
  isShown: boolean,
): unknown {
  const { path, isGenerated } = source;
  return guard(
    [source, issues, isTabStop, isShown],
    () => html`<li class="file"><button type="button" title=${path} aria-current=${isShown} tabindex=${isTabStop ? 0 : -1}
      @click=${() => show(session, path)}>
      ${icon(isTable(path) ? Table : FileJson)}
      <span class="path"><span class="folder">${folderOf(path)}</span><span>${baseName(path)}</span></span>
      ${isGenerated ? html`<small>made here</small>` : nothing}
      ${isSourceEdited(source) ? html`<i class="edited" role="img" aria-label="edited"></i>` : nothing}
      ${issueBadge(issues)}
    </button></li>`,
  );
}

function lists(session: Session, shown: Source | undefined): TemplateResult {
  const filter = session.filters.files;
  const issues = issuesByFile(session);
  const search = filter.search.trim().toLowerCase();
  const fits = ({ path }: Source): boolean =>
    path.toLowerCase().includes(search) && (!filter.onlyWithIssues || issues.has(path));
  const { parts, spares } = townFilesOf(session);
  const fitting = [...parts, ...spares].filter(fits);
  const listed = new Set(fitting.slice(0, filter.limit));
  const tabStop = shown && listed.has(shown) ? shown : fitting[0];
  const list = (title: string, files: readonly Source[]): unknown => {
    const own = files.filter((file) => listed.has(file));
    if (own.length === 0) return nothing;
    return html`${files === spares ? html`<h3>${title}</h3>` : nothing}
      <ul aria-label=${title}>${own.map((file) => fileItem(session, file, issues.get(file.path), file === tabStop, file === shown))}</ul>`;
  };
  const left = fitting.length - listed.size;
  const more = (): void => setState(filter, { limit: filter.limit + FILES_PER_PAGE });
  return html`<div class="file-list" @keydown=${moveFocus}>${list("The town's files", parts)}${list("Not included", spares)}</div>
    ${left > 0 ? html`<button type="button" class="show-more" @click=${more}>Show more (${left.toLocaleString("en")} left)</button>` : nothing}
    ${fitting.length === 0 ? html`<p class="hint padded">No file fits.</p>` : nothing}`;
}

export function filesPanel(session: Session): TemplateResult {
  const { content, analysis, panels } = session;
  const filter = session.filters.files;
  const shown = panels.stage === "source" ? shownSource(session) : undefined;
  const search = (event: Event): void => setState(filter, { search: fieldValue(event), limit: FILES_PER_PAGE });
  return html`<div class="filters of-files">
      <input type="search" aria-label="Find a file" placeholder="Find a file" .value=${live(filter.search)} @input=${search}>
      ${checkbox("With issues", filter.onlyWithIssues, (onlyWithIssues) => setState(filter, { onlyWithIssues }))}
    </div>
    ${guard([session, content, analysis.issues, analysis.included, shown, ...Object.values(filter)], () => lists(session, shown))}`;
}
