// The Compare tab: chooses an earlier version, and lists how behaviour and issues differ from it.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ArrowLeftRight, GitCompareArrows, type IconNode, Minus, Plus } from "lucide";
import type { Change, Issue } from "../../../wasm/api/index.js";
import { otherIssuesGained, wasSearched } from "../../../wasm/api/search-results.js";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import { readOtherVersion } from "../files/other-version.js";
import { askForFiles } from "../files/pick.js";
import { type Baseline, Comparison } from "../state/comparison.js";
import { isSegmentOf } from "../state/diagnosis.js";
import { keepSelection } from "../state/findings.js";
import { memo } from "../state/memo.js";
import { goToChange } from "../state/navigate.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import {
  asBeforeEdits,
  asLastSaved,
  type Content,
  hasSameText,
  hasSavedEdits,
  isEdited,
  mapSources,
} from "../state/sources.js";
import { showSourceOf } from "../state/version.js";
import type { Workspace } from "../state/workspace.js";
import { tablesRead } from "../table/cells.js";
import { closeButton } from "./controls.js";
import { issueCountText, issueItem, type Origin, paged, sourceLink } from "./issue-list.js";
import { allClear, banner, emptyState, searchStatus } from "./search-status.js";

const CHANGE_ICONS: Partial<Record<Change["kind"], IconNode>> = { "npc-added": Plus, "npc-removed": Minus };

type Diff = NonNullable<Comparison["search"]["answer"]>;

/** Another tab, whatever it holds and is called from now on. Once it is closed, its last text stays. */
function tabBaseline(workspace: Workspace, tab: Session): Baseline {
  const isOpen = (): boolean => workspace.isOpen(tab);
  const showSource: Baseline["showSource"] = (version, at) => {
    workspace.show(tab);
    // A mod's contract is imported only while its tab is in front.
    if (tab.content.kind === "stardew" && !at.file) tab.whenPlayed(() => showSourceOf(tab, version, at));
    else showSourceOf(tab, version, at);
  };
  return {
    get name() {
      return isOpen() ? tab.name : `${tab.name} (closed)`;
    },
    get content() {
      return tab.content;
    },
    get showSource() {
      return isOpen() ? showSource : undefined;
    },
  };
}

function ownBaseline(session: Session, name: string, earlier: (content: Content) => Content): Baseline {
  const earlierOf = memo(earlier);
  return {
    name,
    get content() {
      return earlierOf(session.content);
    },
  };
}

function uneditedBaseline(session: Session): Baseline {
  return ownBaseline(session, "the version before my edits", asBeforeEdits);
}

/** The tab's own earlier versions, where they differ from it. */
function ownBaselines(session: Session): Baseline[] {
  const { content } = session;
  const lastSave =
    hasSavedEdits(content) && isEdited(content) ? [ownBaseline(session, "my last save", asLastSaved)] : [];
  return [uneditedBaseline(session), ...lastSave].filter((baseline) => !hasSameText(baseline.content, content));
}

/** Saved edits add up for as long as the tab is kept, so the user may start counting again. */
function startAfreshButton(session: Session): unknown {
  if (!hasSavedEdits(session.content)) return nothing;
  const forget = (): void => {
    const content = mapSources(session.content, (source) =>
      source.beforeEdits === undefined ? source : { ...source, beforeEdits: undefined },
    );
    session.update({ content });
  };
  return html`<button type="button" class="quiet" title="Forgets the version before the edits that you have saved" @click=${forget}>Count my edits from the last save</button>`;
}

/** Shows what the tab's edits, saved or not, do to behaviour. */
export function compareWithUnedited(session: Session): void {
  compareWith(session, uneditedBaseline(session));
  setState(session.panels, { review: "compare" });
}

function compareWith(session: Session, baseline: Baseline): void {
  session.comparison?.search.cancel();
  session.comparison = new Comparison(baseline, (found) => keepSelection(session.panels, found));
  session.comparison.run(session.content, "asked");
  setState(session.panels, { lanes: "npcs" });
}

function chooser(workspace: Workspace, session: Session): TemplateResult {
  const fromDisk = async (what: "files" | "folder"): Promise<void> => {
    const other = await readOtherVersion(askForFiles(what), session.content);
    if (other) compareWith(session, other);
  };
  const { kind, sources } = session.content;
  const isFolder = kind === "stardew" || sources.length > 1;
  const choice = (baseline: Baseline, classes = ""): TemplateResult =>
    html`<button type="button" class=${classes} @click=${() => compareWith(session, baseline)}><span>Compare with ${baseline.name}</span></button>`;
  return emptyState(
    GitCompareArrows,
    "See what a change does",
    html`<p>Choose the earlier version. Every day on which an NPC now behaves differently is listed.</p>
      <button type="button" class="primary" @click=${() => fromDisk(isFolder ? "folder" : "files")}>Choose the earlier version…</button>
      ${kind === "contract" && isFolder ? html`<button type="button" @click=${() => fromDisk("files")}>Choose one earlier file…</button>` : nothing}
      ${ownBaselines(session).map((baseline) => choice(baseline, "own-version"))}
      ${workspace.sessions.map((other) => (other === session ? nothing : choice(tabBaseline(workspace, other))))}
      ${startAfreshButton(session)}`,
  );
}

/** Leads to the block that the NPC follows when the change begins, or else to the NPC. */
function changeLink(session: Session, { npcId, start }: Change): unknown {
  const { shown } = session.analysis;
  const npc = shown?.replay.npcs.get(npcId);
  if (!shown || !npc || session.isBusy) return nothing;
  const segment = start === null ? undefined : shown.replay.segmentAt(npcId, start);
  const { source } = (segment && npc.blocks.find((block) => isSegmentOf(block, segment))) ?? npc;
  return html`<div class="advice">${sourceLink(source, () => showSourceOf(session, shown, source))}</div>`;
}

function changeItem(session: Session, change: Change, { earlier, version }: Diff): TemplateResult {
  const isCurrent = session.panels.selectedFinding?.finding === change;
  const go = (): void => goToChange(session, change, { before: earlier.contract, after: version.contract });
  return html`<li class="finding ${isCurrent ? "current" : ""}">
    <button type="button" aria-current=${isCurrent} @click=${go}>
      ${icon(CHANGE_ICONS[change.kind] ?? ArrowLeftRight)}<span class="message">${change.message}</span>
    </button>${isCurrent ? changeLink(session, change) : nothing}</li>`;
}

function changes(session: Session, diff: Diff, isOutOfDate: boolean): TemplateResult {
  if (!wasSearched(diff)) return html`<p class="summary"><b>Behaviour could not be compared.</b></p>`;
  if (!diff.changed && diff.exhaustive && diff.valid) {
    const body = html`<p>${isOutOfDate ? "Before it, no NPC acted" : "No NPC acts"} differently on any date, in any story or weather.</p>`;
    return allClear(isOutOfDate, "Behaviour is the same", "Not compared since the change", body);
  }
  if (diff.changes.length === 0 && !diff.exhaustive)
    return html`<p class="summary">No change was found in the part that was searched. There may be some in the rest.</p>`;
  return html`<p class="summary"><b>${pluralize(diff.changes.length, "change")}</b> in behaviour.</p>
    ${paged(diff.changes, session.filters.compare, (change) => changeItem(session, change, diff))}`;
}

function results(session: Session, diff: Diff, isOutOfDate: boolean): TemplateResult {
  const originOf = (issue: Issue): Origin => ({
    version: issue.document === "old" ? diff.earlier : diff.version,
    isOutOfDate,
  });
  const issues = (title: string, list: readonly Issue[]): unknown =>
    list.length === 0
      ? nothing
      : html`<p class="summary"><b>${title}:</b> ${issueCountText(list)}</p>
        ${paged(list, session.filters.compare, (issue) => issueItem(session, issue, originOf(issue)))}`;
  return html`${changes(session, diff, isOutOfDate)} ${issues("In the way of comparing", diff.issues)}
    ${issues("Gained", otherIssuesGained(diff))} ${issues("Fixed", diff.issuesCured)}`;
}

/** The start of a sentence that says which texts have changed since the search; null if neither has. */
function whatChanged({ search, hasBaselineChanged }: Comparison, { content }: Session): string | null {
  if (search.isOutOfDate(content)) return hasBaselineChanged ? "Both versions have" : "The contract has";
  return hasBaselineChanged ? "The earlier version has" : null;
}

export function comparePanel(workspace: Workspace, session: Session): unknown {
  const { comparison, panels, replay } = session;
  if (!comparison) return chooser(workspace, session);
  const stop = (): void => {
    comparison.search.cancel();
    session.comparison = null;
    // A removed NPC goes with its lane.
    session.choose(session.npcId);
    setState(panels, { highlight: null });
  };
  const { name } = comparison.baseline;
  const changed = whatChanged(comparison, session);
  const earlier = replay && comparison.earlierRunFor(replay);
  const { failure } = comparison;
  const inputs = [
    name,
    changed,
    earlier,
    replay,
    panels.selectedFinding,
    session.filters.compare.limit,
    session.isBusy,
    tablesRead(),
  ];
  return html`<div class="title-row compared"><span>Before: <b>${name}</b></span>${closeButton("Stop comparing", stop)}</div>
    ${failure && banner(html`<b>The earlier version was not played.</b> ${failure.message}`, () => comparison.retry())}
    ${searchStatus(
      comparison.search,
      { changed, run: (occasion, budget) => comparison.run(session.content, occasion, budget) },
      (diff) => guard([diff, ...inputs], () => results(session, diff, changed !== null)),
    )}`;
}
