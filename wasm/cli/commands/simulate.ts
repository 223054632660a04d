import { closest } from "fastest-levenshtein";
import type { Description, Input } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { CommandError, setExitCode } from "../exit.js";
import { readScenario } from "../files/scenario.js";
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

/** To the core an unknown id is an issue, but here it is a fault of usage, unless no NPC has an id to choose. */
function refuseUnknownNpc(id: string, { npcs }: Description): void {
  const known = npcs.flatMap(({ npcId }) => npcId ?? []);
  if (known.length > 0) throw new CommandError(`no NPC is called "${id}"; the nearest is "${closest(id, known)}"`);
}

export async function run(operand: string, options: Options): Promise<void> {
  const townclock = await loadEngine();
  const scenario = options.scenario === undefined ? undefined : await readScenario(options.scenario);
  const play = (input: Input, npcIds = options.npc) => townclock.simulate(input, scenario?.bytes, { npcIds });
  let { town: contract, result } = await askTown(townclock, operand, options, play);
  const unknown = options.npc?.find((id) => !result.npcs.some(({ npcId }) => npcId === id));
  if (unknown !== undefined && result.minutes > 0) {
    refuseUnknownNpc(unknown, townclock.describe(contract.input));
    result = play(contract.input, []);
  }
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
