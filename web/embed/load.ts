// Simulates a contract for the embed, on the page's own thread.
import type { Input } from "../../wasm/api/types/input.js";
import type { Issue } from "../../wasm/api/types/issue.js";
import type { Player } from "../../wasm/api/types/townclock.js";
import { errorText } from "../views/labels.js";
import { Replay } from "../views/replay.js";
import { loadPlayer } from "./player.js";

/** One engine serves every element on the page. */
let player: Promise<Player> | undefined;

const HOW_TO_BUNDLE = 'Make one contract with "townclock bundle TOWN -o town.json", and show that.';
const TABLE_ADDRESS = /\.(csv|tsv|xlsx)($|[?#])/i;

export function issueText({ document, line, message }: Issue): string {
  return document === "contract" ? `Line ${line}: ${message}` : message;
}

export interface Loaded {
  replay: Replay;
  /** The minute of the game day that a time such as "2:10 pm" stands for, or null if the core does not accept it. */
  parseTime(text: string): number | null;
}

/** Simulates the scenario. When there is nothing to show, throws a message that calls the contract `name`. */
export async function loadReplay(contract: Input, scenario: string | null, name: string): Promise<Loaded> {
  player ??= loadPlayer().catch((error) => {
    throw new Error(
      `WebAssembly could not start. A Content-Security-Policy needs 'wasm-unsafe-eval'. ${errorText(error)}`,
    );
  });
  const engine = await player;
  const run = engine.simulate(contract, scenario || undefined);
  // Playing what is left would show a town that is not the real one.
  if (run.issues.some(({ code }) => code === "include-missing" || code === "include-outside"))
    throw new Error(`${name} includes other files, which are not fetched. ${HOW_TO_BUNDLE}`);
  if (run.minutes === 0 && TABLE_ADDRESS.test(name))
    throw new Error(`${name} is a table, not a contract. ${HOW_TO_BUNDLE}`);
  if (run.minutes > 0) {
    return {
      replay: new Replay(engine.describe(contract), run),
      parseTime: (text) => engine.parseTime(text, run.dayStart).minute,
    };
  }
  const issue = run.issues.find(({ document }) => document !== "contract") ?? run.issues[0];
  throw new Error(issue ? `${name} cannot be played. ${issueText(issue)}` : `${name} has no day to play.`);
}
