/** Makes a run's commands from the records and the string table of wasm/exports/commands.c. */
import type { Module } from "./module.js";
import { readStrings, type StringTable } from "./string-table.js";
import type { Result } from "./types/issue.js";
import type { Command, Update } from "./types/live.js";

/** The words at the start of `HeldCommands`. */
type Header = [minute: number, count: number, omitted: number, records: number, text: number, textSize: number];
const HEADER_WORDS = 6;
/** In a `CommandRecord`. */
const RECORD_WORDS = 13;

function toCommands(words: Int32Array, strings: StringTable): Command[] {
  const commands = new Array<Command>(words.length / RECORD_WORDS);
  const string = <Text extends string | null>(at: number): Text => strings[words[at] as number] as Text;
  for (let index = 0, at = 0; at < words.length; index++, at += RECORD_WORDS) {
    const arrival = words[at + 6] as number;
    commands[index] = {
      kind: string(at),
      minute: words[at + 1] as number,
      npcId: string(at + 2),
      issued: words[at + 3] === 1,
      blockId: string(at + 4),
      targetLocationId: string(at + 5),
      arrivalMinute: arrival < 0 ? null : arrival,
      slotId: string(at + 7),
      activityTag: string(at + 8),
      behaviorTag: string(at + 9),
      interruptionId: string(at + 10),
      interruptionType: string(at + 11),
      interruptedBlockId: string(at + 12),
    };
  }
  return commands;
}

function readCommands(memory: ArrayBuffer, [, count, , records, text, textSize]: Header): Command[] {
  if (count === 0) return [];
  const strings = readStrings(new Uint8Array(memory, text, textSize));
  return toCommands(new Int32Array(memory, records, count * RECORD_WORDS), strings);
}

/** Adds the commands of a run's last change to that change's result. */
export function toUpdate(module: Module, run: number, { valid, issues, omittedIssues }: Result): Update {
  try {
    const address = module.callForNumber("run_commands", run);
    if (address === 0) throw new RangeError("Out of memory: there are too many commands to list.");
    const header = new Int32Array(module.memory, address, HEADER_WORDS) as unknown as Header;
    const commands = readCommands(module.memory, header);
    return { valid, issues, omittedIssues, minute: header[0], omittedCommands: header[2], commands };
  } finally {
    module.callForNumber("commands_free");
  }
}
