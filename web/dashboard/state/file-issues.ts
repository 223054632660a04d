import type { Issue } from "../../../wasm/api/index.js";
import { memo } from "./memo.js";
import { hasSource } from "./navigate.js";
import type { Session } from "./session.js";

const group = memo((issues: readonly Issue[], defaultPath: string | undefined) => {
  const byFile = new Map<string | undefined, Issue[]>();
  for (const issue of issues.filter(hasSource)) {
    const path = issue.file ?? defaultPath;
    const own = byFile.get(path) ?? [];
    byFile.set(path, own);
    own.push(issue);
  }
  return byFile;
});

/** A tab's issues by the path of their file. Those of a mod's imported contract are under `undefined`. */
export function issuesByFile({ analysis, content }: Session): ReadonlyMap<string | undefined, readonly Issue[]> {
  return group(analysis.issues, content.kind === "contract" ? content.sources[0]?.path : undefined);
}
