import { closest } from "fastest-levenshtein";
import type { SimulationResult } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { statOf } from "../../node/paths.js";
import { CommandError, setExitCode } from "../exit.js";
import { readSource, type Source, STANDARD_INPUT } from "../files/source.js";
import { askTown } from "../files/town.js";
import { findingsOf } from "../findings.js";
import { json } from "../formats/json.js";
import { timelineCsv } from "../formats/timeline-csv.js";
import { timelineText } from "../formats/timeline-text.js";
import { reportFindings } from "../report-findings.js";
import { print } from "../terminal/print.js";
import { STDERR } from "../terminal/stream.js";
import { styleOf } from "../terminal/style.js";

interface Options {
  format: "text" | "json" | "csv";
  root?: string;
  scenario?: string;
  npc?: string[];
  reasons?: boolean;
}

/** The result, its NPCs, one NPC and its timeline are indented; a segment takes one line. */
const JSON_DEPTH = 4;

/** The value of --scenario is JSON text, a file, or else an id, which the core takes as a JSON string. */
async function readScenario(value: string): Promise<Source> {
  const isText = value.trimStart().startsWith("{");
  const isFile = value === STANDARD_INPUT || /\.json$/i.test(value) || statOf(value)?.isDirectory() === false;
  if (isFile && !isText) return readSource(value);
  return { name: "<--scenario>", bytes: Buffer.from(isText ? value : JSON.stringify(value)) };
}

function filterNpcs(ids: readonly string[], result: SimulationResult): SimulationResult {
  const known = result.npcs.flatMap(({ npcId }) => npcId ?? []);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined && known.length > 0) {
    throw new CommandError(`no NPC is called "${unknown}"; the nearest is "${closest(unknown, known)}"`);
  }
  const isShown = ({ npcId }: { npcId: string | null }): boolean => npcId !== null && ids.includes(npcId);
  const events = result.events.filter((event) => event.npcId === null || isShown(event));
  return { ...result, events, npcs: result.npcs.filter(isShown) };
}

export async function run(operand: string, options: Options): Promise<void> {
  const townclock = await loadEngine();
  const scenario = options.scenario === undefined ? undefined : await readScenario(options.scenario);
  const { town: contract, result: whole } = await askTown(townclock, operand, options, (input) =>
    townclock.simulate(input, scenario?.bytes),
  );
  const result = options.npc ? filterNpcs(options.npc, whole) : whole;
  const findings = findingsOf(townclock, result, { contract, ...(scenario && { scenario, argument: scenario }) });
  const hasIssues = result.issues.length > 0;

  if (options.format === "json") {
    print(json(findings.result, JSON_DEPTH));
  } else if (options.format === "csv") {
    print(timelineCsv(result));
    if (hasIssues) await reportFindings(findings, { format: "text" }, STDERR);
  } else {
    if (result.minutes > 0) print(timelineText(result, styleOf(), options.reasons ?? false));
    if (result.minutes > 0 && hasIssues) print(["\n"]);
    if (hasIssues) await reportFindings(findings, { format: "text" });
  }
  setExitCode(result.valid);
}
