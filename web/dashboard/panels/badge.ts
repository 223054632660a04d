import { html, nothing } from "lit";
import type { Issue } from "../../../wasm/api/index.js";
import { issueCountText } from "./issue-list.js";

/** The number of issues, in the colour of the worst. */
export function issueBadge(issues: readonly Issue[] | undefined, isOutOfDate = false): unknown {
  if (!issues?.length) return nothing;
  const severity = issues.some((issue) => issue.severity === "error") ? "error" : "warning";
  const title = issueCountText(issues) + (isOutOfDate ? ", out of date" : "");
  return html`<span class="badge ${isOutOfDate ? "out-of-date" : severity}" title=${title}>${issues.length.toLocaleString("en")}</span>
    ${isOutOfDate ? html`<span class="visually-hidden">out of date</span>` : nothing}`;
}
