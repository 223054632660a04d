// What the page says about files that were opened.
import type { Issue } from "../../../wasm/api/index.js";
import { errorText, pluralize } from "../../views/labels.js";
import type { DecodedFiles } from "../engine/decode-files.js";
import { type Notice, notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import { isUndecoded } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";

/** What is said of one opening stays until the next. */
export const OPENING = "opening";

type Problems = DecodedFiles["problems"];

export function reportOpening(text: string, options: Omit<Notice, "text"> = {}): void {
  notify(text, { persistent: true, topic: OPENING, ...options });
}

function encodingProblem(path: string, { line, message }: Issue): string {
  return `${path}, line ${line}: ${message}`;
}

export function reportFailure(error: unknown): undefined {
  reportOpening(`The files could not be read. ${errorText(error)}`);
}

export function reportProblems(problems: Problems, options?: Omit<Notice, "text">): void {
  const [first] = problems;
  if (!first) return;
  const count = pluralize(problems.length, "file");
  reportOpening(`${count} could not be read exactly. ${encodingProblem(first.path, first.issue)}`, options);
}

/** Leads to the first file whose encoding is still unknown, for as long as there is one. */
export function encodingOffer(
  workspace: Workspace,
  tabs: readonly Session[],
  problems: Problems,
): Omit<Notice, "text"> {
  // A file that is too large has no tab, and nothing to choose.
  if (problems.some(({ issue }) => issue.code === "limit-exceeded")) return {};
  const files = tabs.flatMap((tab) => tab.content.sources.filter(isUndecoded).map(({ path }) => ({ tab, path })));
  const next = (): { tab: Session; path: string } | undefined =>
    files.find(({ tab, path }) => workspace.isOpen(tab) && tab.isUndecoded(path));
  const run = (): void => {
    const file = next();
    if (!file) return;
    workspace.show(file.tab);
    file.tab.showFile(file.path);
  };
  return { holds: () => next() !== undefined, action: { label: "Choose the encoding", run } };
}
