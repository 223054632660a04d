// The Log tab: which log is shown, how it is checked, and what was found.
import { html, nothing, type TemplateResult } from "lit";
import { DEFAULT_TOLERANCE } from "../../../wasm/api/check-log.js";
import { errorText, pluralize } from "../../views/labels.js";
import { banner } from "../day/banners.js";
import { engine } from "../engine/client.js";
import { removeLog } from "../files/open-log.js";
import { checkedField, readNumber } from "../panels/checked-field.js";
import { closeButton, type Option, selectField } from "../panels/controls.js";
import { issueList } from "../panels/issue-list.js";
import { allClear } from "../panels/search-status.js";
import type { CheckedLog, LogCheck } from "../state/log-check.js";
import type { Session } from "../state/session.js";
import { hasSameText } from "../state/sources.js";
import type { Done } from "../state/span-queue.js";
import type { GameLog } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";

function change(session: Session, changes: Partial<GameLog>): void {
  const { log } = session.work;
  if (log) session.update({ log: { ...log, ...changes } });
}

function toleranceField(session: Session, log: GameLog): TemplateResult {
  const apply = async (text: string, done: Done): Promise<void> => {
    try {
      const tolerance = text === "" ? undefined : readNumber(text);
      const fault = await engine.call("toleranceFault", tolerance);
      if (!fault) change(session, { tolerance });
      done(fault);
    } catch (error) {
      done(errorText(error));
    }
  };
  return checkedField("Tolerance (minutes)", log.tolerance ?? DEFAULT_TOLERANCE, apply, {
    min: 0,
    placeholder: `${DEFAULT_TOLERANCE}`,
  });
}

/** Chooses the scenario that gives what the log does not say. */
function startField(session: Session, log: GameLog): TemplateResult {
  const authored = session.replay?.description.scenarios ?? [];
  const names = new Map(authored.flatMap(({ scenarioId, name }) => (scenarioId ? [[scenarioId, name]] : [])));
  if (log.scenarioId && !names.has(log.scenarioId)) names.set(log.scenarioId, undefined);
  const starts = [
    { label: "A plain day", scenarioId: undefined, whatIfId: undefined },
    ...[...names].map(([scenarioId, name]) => ({ label: name ?? scenarioId, scenarioId, whatIfId: undefined })),
    ...session.work.whatIfs.map(({ id, name }) => ({ label: name, scenarioId: undefined, whatIfId: id })),
  ];
  const chosen = starts.findIndex((own) => own.scenarioId === log.scenarioId && own.whatIfId === log.whatIfId);
  const options = starts.map(({ label }, index): Option => [`${index}`, label]);
  return selectField("Starts from", options, `${Math.max(0, chosen)}`, (index) => {
    const { scenarioId, whatIfId } = starts[Number(index)] ?? {};
    change(session, { scenarioId, whatIfId });
  });
}

export function isLogOutOfDate({ logCheck, content }: Session): boolean {
  const { answer, failure } = logCheck ?? {};
  return answer !== undefined && (failure !== undefined || !hasSameText(answer.version.content, content));
}

function countsText({ rows, checked, mismatches }: CheckedLog): unknown {
  if (checked === 0) return `Read ${pluralize(rows, "row")}.`;
  const count = mismatches === 1 ? "1 mismatch" : `${mismatches.toLocaleString("en")} mismatches`;
  return html`<b>${count}</b> in ${pluralize(checked, "sighting")}.`;
}

/** One line that is always there, so that nothing moves as the log is checked again. */
function statusLine(session: Session, check: LogCheck): TemplateResult {
  const { answer, isRunning, failure } = check;
  const { parsed } = session.analysis;
  const text = (): unknown => {
    if (parsed && !parsed.description.calendar) return "Waiting until the town can be read. See Issues.";
    if (failure) return "Not checked.";
    return !answer || isRunning || isLogOutOfDate(session) ? "Checking the log…" : countsText(answer);
  };
  return html`<p class="log-status" role="status"><span>${text()}</span>
    ${isRunning ? html`<button type="button" class="link" @click=${() => check.cancel()}>Cancel</button>` : nothing}</p>`;
}

function warnings(session: Session, check: LogCheck): unknown {
  const { answer, failure } = check;
  if (failure)
    return banner(failure.message, html`<button type="button" @click=${() => check.retry()}>Try again</button>`);
  if (!answer) return nothing;
  if (answer.checked === 0) {
    const hint = answer.rows > 0 ? `Is it a log of ${session.name}?` : "";
    return banner(html`<b>No sighting could be checked.</b> ${answer.issues.length > 0 ? hint : "See Issues."}`);
  }
  const show = html`<button type="button" @click=${() => session.selection.playLog()}>Play the log</button>`;
  return html`${session.selection.selected.playsLog ? nothing : banner("The lanes show another day.", show)}
    ${answer.exhaustive ? nothing : banner(html`<b>The check is not complete.</b> Some days have too many outcomes to try.`)}`;
}

function findings(session: Session, answer: CheckedLog): unknown {
  const { issues, omittedIssues, version, checked, exhaustive } = answer;
  const isOutOfDate = isLogOutOfDate(session);
  if (issues.length > 0) {
    return html`${issueList(session, issues, { version, isOutOfDate }, session.filters.log)}
      ${omittedIssues ? html`<p class="hint padded">${pluralize(omittedIssues, "more issue")} could not be listed.</p>` : nothing}`;
  }
  if (checked === 0 || !exhaustive) return nothing;
  return allClear(isOutOfDate, "The game kept to the contract", "Not checked since the change", nothing);
}

export function logPanel(workspace: Workspace, session: Session): unknown {
  const { logCheck, work } = session;
  const { log } = work;
  if (!log || !logCheck) return nothing;
  return html`<div class="title-row compared"><span>Log: <b>${log.name}</b></span>
      ${closeButton("Remove the log", () => removeLog(workspace, session))}</div>
    <div class="fields log-fields">${toleranceField(session, log)} ${startField(session, log)}</div>
    ${statusLine(session, logCheck)} ${warnings(session, logCheck)} ${logCheck.answer && findings(session, logCheck.answer)}`;
}
