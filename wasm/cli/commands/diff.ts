import { load } from "../../api/index.js";
import { exitWith } from "../exit.js";
import { readSource } from "../files/source.js";
import { filed, fileIssues, findingsOf } from "../findings.js";
import { diffMarkdown, diffText, type FiledDiff } from "../formats/diff.js";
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
  const diff: FiledDiff = {
    ...filed(result, documents),
    issuesGained: fileIssues(result.issuesGained, documents),
    issuesCured: fileIssues(result.issuesCured, documents),
  };
  if (format === "json") print(json(diff));
  else if (format === "markdown") print(diffMarkdown(diff));
  else print(await diffText(diff, findingsOf(townclock, result, documents), styleOf()));
  exitWith(result.valid && !(exitCode && result.changed));
}
