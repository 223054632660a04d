// The messages between the page (client.ts) and the engine's worker (worker.ts).
import type { Contract } from "../state/contract.js";
import type { Tasks } from "./tasks.js";
import type { TownInput } from "./town-reader.js";

/** A task's arguments as the page gives them. The worker turns each town's files into its parts. */
export type Sent<Args extends unknown[]> = { [At in keyof Args]: TownInput extends Args[At] ? Contract : Args[At] };

export interface Call {
  id: number;
  task: keyof Tasks;
  args: unknown[];
}

export type Reply = { id: number } & (
  | { progress: number }
  /** Part of the answer's long list, sent ahead of the answer. An item that repeats the last answer's is null. */
  | { chunk: unknown[] }
  | { answer: unknown }
  | { error: string }
);

/** The list in a task's answer that is sent in chunks, because unpacking one large message would block typing. */
export const CHUNKED_LISTS: Partial<Record<keyof Tasks, string>> = {
  describe: "npcs",
  simulate: "npcs",
  checkLog: "npcs",
  occupancy: "places",
  plannedBlocks: "npcs",
};
