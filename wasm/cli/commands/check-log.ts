import { createReadStream } from "node:fs";
import { type LogPart, MAX_LOG_SIZE } from "../../api/check-log.js";
import type { Issue, LogResult, Townclock } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { ioError } from "../../node/file-error.js";
import { rowsOf } from "../../tables/cells.js";
import { isTableLog, logText } from "../../tables/log-text.js";
import { CommandError } from "../exit.js";
import { readScenario } from "../files/scenario.js";
import { type Source, STANDARD_INPUT, STANDARD_INPUT_NAME } from "../files/source.js";
import { askTown } from "../files/town.js";
import { type Contents, type Documents, type Findings, findingsOf } from "../findings.js";
import { countText } from "../formats/messages.js";
import { ROWS_TO_FIND_HEADER_IN } from "../formats/table-excerpt.js";
import type { CheckOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { runChecks } from "../run-checks.js";
import { print } from "../terminal/print.js";

interface Options extends CheckOptions {
  scenario?: string;
  tolerance?: number;
}

/** A log as the engine takes it, and as its issues are quoted. */
interface Log extends Source {
  part: LogPart;
  rowsFor(issues: readonly Issue[]): Contents["rowsOf"];
}

/** A log has a higher limit than other files, and one byte past it is enough for it to be refused. */
async function readLogFile(operand: string): Promise<Source> {
  const isPiped = operand === STANDARD_INPUT;
  const bytes = Buffer.allocUnsafeSlow(MAX_LOG_SIZE + 1);
  let length = 0;
  try {
    const stream = isPiped ? process.stdin : createReadStream(operand, { highWaterMark: 2 ** 20 });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      length += chunk.copy(bytes, length);
      if (length === bytes.length) break;
    }
  } catch (error) {
    throw ioError(`read ${isPiped ? "standard input" : operand}`, error);
  }
  return { name: isPiped ? STANDARD_INPUT_NAME : operand, bytes: bytes.subarray(0, length) };
}

/** The rows of the log that the issues point to. */
function rowsShown(issues: readonly Issue[]): Set<number> {
  const spans = issues.flatMap((issue) => (issue.document === "log" ? [issue, ...issue.related] : []));
  return new Set(spans.map(({ line }) => line));
}

async function readLog(townclock: Townclock, operand: string): Promise<Log> {
  const { name, bytes } = await readLogFile(operand);
  const plain = { path: name, content: bytes };
  if (!isTableLog(name, bytes)) return { name, bytes, part: plain, rowsFor: () => () => [] };
  const { logRows, withLogCells } = await import("../../tables/log.js");
  const part = withLogCells(plain, bytes, townclock.decode);
  function rowsFor(issues: readonly Issue[]): Contents["rowsOf"] {
    let rows: readonly string[][] | undefined;
    if (part.cells && "sheets" in part.cells)
      rows = rowsOf(part.cells, part.cells.sheets.find(({ hidden }) => !hidden)?.sheet);
    const shown = rowsShown(issues);
    const isWanted = (row: number): boolean => row <= ROWS_TO_FIND_HEADER_IN || shown.has(row);
    return () => (rows ??= logRows(logText(bytes), Math.max(0, ...shown), isWanted));
  }
  return { name, bytes, part, rowsFor };
}

/** A mismatch points into other documents too, which have no `file` if they were not given as parts. */
function withRelatedFiles(issue: Issue, documents: Documents): Issue {
  const related = issue.related.map((span) =>
    span.document && !span.file ? { ...span, file: (documents[span.document] ?? documents.contract).name } : span,
  );
  return { ...issue, related };
}

function logFindings(townclock: Townclock, result: LogResult, documents: Documents, log: Log): Findings {
  const issues = result.issues.map((issue) => withRelatedFiles(issue, documents));
  const findings = findingsOf(townclock, { ...result, issues }, documents);
  const rowsOfLog = log.rowsFor(issues);
  return {
    ...findings,
    files: [...findings.files, log.name],
    textOf: (file) => (file === log.name ? logText(log.bytes) : findings.textOf(file)),
    rowsOf: (file, sheet) => (file === log.name ? rowsOfLog : findings.rowsOf)(file, sheet),
  };
}

function checkedText({ checked, rows, scenario }: LogResult): string {
  if (!scenario) return "No sighting was checked.\n\n";
  return `Checked ${countText(checked, "sighting")} in ${countText(rows, "row")}.\n\n`;
}

export async function run(townOperand: string, logOperand: string, options: Options): Promise<void> {
  if ([townOperand, logOperand, options.scenario].filter((name) => name === STANDARD_INPUT).length > 1) {
    throw new CommandError("standard input (-) can be read only once");
  }
  const townclock = await loadEngine();
  const { root, tolerance } = options;
  await runChecks([townOperand, logOperand, options.scenario ?? ""], options, async (onVisit) => {
    onVisit?.(logOperand);
    const scenario = options.scenario === undefined ? undefined : await readScenario(options.scenario);
    if (scenario && scenario.name === options.scenario) onVisit?.(scenario.name);
    const log = await readLog(townclock, logOperand);
    const { town, result } = await askTown(townclock, townOperand, { root, onVisit }, (input) =>
      townclock.checkLog(input, log.part, { scenario: scenario?.bytes, tolerance }),
    );
    if (options.format === "text") print([checkedText(result)]);
    const documents = { contract: town, log, ...(scenario && { scenario }) };
    await reportFindings(logFindings(townclock, result, documents, log), options);
  });
}
