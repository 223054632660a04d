import { load } from "../../api/index.js";
import { setExitCode } from "../exit.js";
import { readSource } from "../files/source.js";
import { findingsOf, issuesWithFiles, withFiles } from "../findings.js";
import { type DiffWithFiles, diffMarkdown, diffText } from "../formats/diff.js";
import { json } from "../formats/json.js";
import { print } from "../terminal/print.js";
import { withProgress } from "../terminal/progress.js";
import { styleOf } from "../terminal/style.js";

interface Options {
  format: "text" | "json" | "markdown";
  budget?: number;
  exitCode?: boolean;
}

export async function run(oldFile: string, newFile: string, { format, budget, exitCode }: Options): Promise<void> {
  const documents = { old: await readSource(oldFile), contract: await readSource(newFile) };
  const townclock = await load();
  const result = withProgress("Comparing", (onProgress) =>
    townclock.diff(documents.old.bytes, documents.contract.bytes, { budget, onProgress }),
  );
  const diff: DiffWithFiles = {
    ...withFiles(result, documents),
    issuesGained: issuesWithFiles(result.issuesGained, documents),
    issuesCured: issuesWithFiles(result.issuesCured, documents),
  };
  if (format === "json") print(json(diff));
  else if (format === "markdown") print(diffMarkdown(diff));
  else print(await diffText(diff, findingsOf(townclock, result, documents), styleOf()));
  setExitCode(result.valid && !(exitCode && result.changed));
}
