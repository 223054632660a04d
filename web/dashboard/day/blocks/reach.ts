// Whom a change to a block is for: everyone who follows its routine, this NPC, or only days like this one.
import type { BlockDescription, EditScope } from "../../../../wasm/api/index.js";
import { pluralize } from "../../../views/labels.js";
import { type Lane, variantOf, weekdayOf, weekdaysOf } from "./lane.js";

export type Reach = "everyone" | "npc" | "days";

/** A block on one of its days. It may be one that is yet to be added. */
export interface Target {
  block: Pick<BlockDescription, "blockId" | "variantId" | "routineId" | "days">;
  day: number;
}

export interface ReachChoice {
  reach: Reach;
  label: string;
  hint: string;
}

/** The base block that a variant's block stands in for. */
export function twinOf({ npc }: Lane, { block }: Target): BlockDescription | undefined {
  if (block.variantId === null || block.blockId === null) return;
  return npc.blocks.find(({ blockId, variantId }) => variantId === null && blockId === block.blockId);
}

/** Those that differ for this block, the widest first. */
function reachesOf(lane: Lane, target: Target): Reach[] {
  const { routineId, variantId, days } = target.block;
  const differs = {
    everyone: routineId !== null,
    npc: variantId === null || twinOf(lane, target) !== undefined,
    days: variantId !== null || (days ?? weekdaysOf(lane)).length > 1,
  };
  return (["everyone", "npc", "days"] as const).filter((reach) => differs[reach]);
}

/** With no answer, or one that means nothing for this block, the change stays in the NPC's own list. */
export function reachFor(lane: Lane, target: Target, answer: Reach | undefined): Reach {
  if (answer && reachesOf(lane, target).includes(answer)) return answer;
  return target.block.variantId === null ? "npc" : "days";
}

export function isWeekly({ block }: Target, answer: Reach | undefined): boolean {
  return answer === "days" && block.variantId === null;
}

export function scopeOf(lane: Lane, target: Target, answer: Reach | undefined): EditScope {
  const reach = reachFor(lane, target, answer);
  if (reach === "everyone") return { scope: "routine" };
  return isWeekly(target, reach) ? { scope: "npc", onlyOn: weekdayOf(lane, target.day) } : { scope: "npc" };
}

function followersText({ replay, npc }: Lane): string {
  const count = replay.description.npcs.filter(({ routineId }) => routineId === npc.routineId).length;
  return `“${npc.routineId}” (${pluralize(count, "NPC")})`;
}

function choiceOf(lane: Lane, { block, day }: Target, reach: Reach): ReachChoice {
  const name = lane.replay.npcName(lane.npcId);
  const variant = variantOf(lane, block.variantId);
  if (reach === "everyone")
    return { reach, label: `Everyone who follows ${followersText(lane)}`, hint: "The routine itself changes." };
  if (reach === "npc") {
    const hint = variant ? "The ordinary day's block of this name changes too." : "On each day that the block plays.";
    return { reach, label: `Only ${name}`, hint };
  }
  if (!variant)
    return { reach, label: `Only ${name}, on ${weekdayOf(lane, day)}`, hint: "Other weekdays stay as they are." };
  const hint = variant.condition ? `They come ${variant.condition}.` : "Other days stay as they are.";
  return { reach, label: `Only ${name}, on “${variant.variantId}” days`, hint };
}

/** `neighbours` change with the target, and may be the routine's though the target is not. */
export function choicesFor(lane: Lane, target: Target, neighbours: readonly Target[] = []): ReachChoice[] {
  const reaches = reachesOf(lane, target);
  if (!reaches.includes("everyone") && neighbours.some(({ block }) => block.routineId !== null))
    reaches.unshift("everyone");
  return reaches.map((reach) => choiceOf(lane, target, reach));
}

/** An NPC's own ordinary block is simply changed. */
export function needsAsking({ block }: Target, choices: readonly ReachChoice[]): boolean {
  return choices.length > 1 && (block.variantId !== null || choices[0]?.reach === "everyone");
}

/** For a notice. Empty where there was nothing to choose. */
export function reachNote(
  lane: Lane,
  target: Target,
  neighbours: readonly Target[],
  answer: Reach | undefined,
): string {
  const choices = choicesFor(lane, target, neighbours);
  const chosen = choices.find(({ reach }) => reach === answer);
  if (!chosen || (chosen.reach === "npc" && !needsAsking(target, choices))) return "";
  return ` For ${chosen.label.replace(/^./, (letter) => letter.toLowerCase())}.`;
}
