import type { Entry } from "./entry.js";
import { exampleCall, exampleDiff, exampleFiles } from "./example.js";

/** An entry without its heading. */
export function entryMarkdown({ explanation, fix, example }: Entry): string {
  const files = exampleFiles(example);
  const listings = files.flatMap(({ path, content }) => [
    ...(files.length > 1 ? [`\`${path}\`:`] : []),
    ["```diff", ...exampleDiff(content, example), "```"].join("\n"),
  ]);
  return [explanation, `**Fix.** ${fix}`, `Under \`${exampleCall(example)}\`:`, ...listings].join("\n\n");
}
