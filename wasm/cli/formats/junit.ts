import type { Findings, IssueWithFile } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { escapeMarkup } from "./markup.js";
import { incompleteSearchText, issueDetails, omittedIssuesText } from "./messages.js";
import { cellText, Places } from "./places.js";

interface TestCase {
  name: string;
  line?: number;
  failure?: { type: string; message: string; text: string };
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeMarkup(printable(String(value)))}"`))
    .join("");
}

function totals(cases: readonly TestCase[]): Record<string, number> {
  return { tests: cases.length, failures: cases.filter(({ failure }) => failure).length, errors: 0 };
}

function issueCase(issue: IssueWithFile, places: Places): TestCase {
  const failure = { type: issue.severity, message: issue.message, text: issueDetails(issue, places) };
  const where = issue.sheet === undefined ? `${issue.line}:${issue.column}` : cellText(issue);
  return { name: `${issue.code} at ${where}`, line: places.region(issue.file, issue)?.line, failure };
}

function warningCase(name: string, message: string): TestCase {
  return { name, failure: { type: "warning", message, text: message } };
}

function testCase(file: string, { name, line, failure }: TestCase): string {
  const opening = `    <testcase${attributes({ name, classname: file, file, line })}`;
  if (!failure) return `${opening}/>\n`;
  const { text, ...summary } = failure;
  return `${opening}>\n      <failure${attributes(summary)}>${escapeMarkup(text)}</failure>\n    </testcase>\n`;
}

/** A suite for each file, and a failed test for each issue. A valid file is one passed test. */
export function* junit(findings: Findings): Chunks {
  const { result, files, search } = findings;
  const places = new Places(findings);
  const suites = new Map<string, TestCase[]>(files.map((file) => [file, []]));
  function add(file: string, test: TestCase): void {
    const cases = suites.get(file) ?? [];
    cases.push(test);
    suites.set(file, cases);
  }
  for (const issue of result.issues) add(issue.file, issueCase(issue, places));
  if (search?.exhaustive === false)
    add(files[0] as string, warningCase("incomplete search", incompleteSearchText(search)));
  if (result.omittedIssues) add("townclock", warningCase("omitted issues", `${omittedIssuesText(result)}.`));
  for (const cases of suites.values()) if (cases.length === 0) cases.push({ name: "no issues" });

  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: "townclock", ...totals([...suites.values()].flat()) })}>\n`;
  for (const [file, cases] of suites) {
    yield `  <testsuite${attributes({ name: file, ...totals(cases) })}>\n`;
    for (const test of cases) yield testCase(file, test);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}
