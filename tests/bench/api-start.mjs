import { heading, median, node, row } from "./measure.mjs";

/** Prints how long each step takes, in a process that has done nothing else. */
const SCRIPT = `
  const moments = [performance.now()];
  const { load } = await import(${JSON.stringify(new URL("../../dist/index.js", import.meta.url))});
  moments.push(performance.now());
  const townclock = await load();
  moments.push(performance.now());
  townclock.validate([{ path: "week.csv", content: "npc,start,end,activity,place\\nada,00:00,24:00,Idle,hut" }]);
  moments.push(performance.now());
  console.log(JSON.stringify(moments.slice(1).map((moment, index) => moment - moments[index])));`;

export function apiStart() {
  heading("Starting the API in a new process, in ms");
  const runs = Array.from({ length: 21 }, () => JSON.parse(node("--input-type=module", "--eval", SCRIPT).stdout));
  for (const [index, step] of ["import", "the first load()", "the first call with a table"].entries()) {
    row(step, median(runs.map((times) => times[index])), "");
  }
}
