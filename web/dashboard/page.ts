// The dashboard's layout: the header, the four panels and the notices.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { dayPanel } from "./day/day-panel.js";
import { townForm } from "./forms/town-form.js";
import { closeButton } from "./panels/controls.js";
import { header } from "./panels/header.js";
import { help } from "./panels/help.js";
import { inspector } from "./panels/inspector.js";
import { review } from "./panels/review.js";
import { searchNews } from "./panels/search-news.js";
import { spanForm } from "./panels/span-form.js";
import { splitter, upperPercent } from "./panels/splitter.js";
import { stage } from "./panels/stage.js";
import type { Following } from "./state/following.js";
import { currentNotices, dismiss, type Notice } from "./state/notices.js";
import type { Session } from "./state/session.js";
import type { Workspace } from "./state/workspace.js";

function noticeCard(notice: Notice): TemplateResult {
  const { text, action } = notice;
  const act = (): void => {
    dismiss(notice);
    action?.run();
  };
  return html`<div class="notice"><span>${text}</span>
    ${action && html`<button type="button" @click=${act}>${action.label}</button>`}
    ${closeButton("Dismiss", () => dismiss(notice))}</div>`;
}

/** Says that the followed file's tab may not be what is on disk. */
function followingBanner({ problem, session: followed }: Following, session: Session): unknown {
  if (!problem || (followed && followed !== session)) return nothing;
  return html`<div class="banner following" role="status">${problem}</div>`;
}

export function page(workspace: Workspace, following: Following, session: Session): TemplateResult {
  const { replay, panels, analysis } = session;
  const { span } = panels;
  const upper = upperPercent((replay?.npcIds.length ?? 0) * (session.comparison ? 2 : 1));
  return html`${header(workspace, following, session)} ${followingBanner(following, session)}
    <main class=${analysis.isStale ? "stale" : ""} aria-busy=${session.isBusy} .style=${`--upper:${upper}vh`}>
      ${review(workspace, session)} ${stage(session)}
      <section class="panel inspector" aria-label="Inspector" tabindex="0">
        ${replay && span ? guard([replay, span], () => spanForm(session, replay, span)) : inspector(session)}
      </section>
      ${splitter(upper)} ${dayPanel(session)}
    </main>
    <div class="notices" role="log" aria-label="Notices">${currentNotices().map(noticeCard)}</div>
    ${searchNews(session)} ${townForm(session)} ${help}`;
}
