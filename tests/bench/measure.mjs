import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const COMMAND = join(import.meta.dirname, "../../dist/cli/townclock.js");

/** For `--import`: prints the peak memory of the process, in KiB, as it exits. */
export const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of each job. They take turns, so that a busy moment falls on all alike. */
export function race(jobs, { rounds = 21, warmUp = 5 } = {}) {
  const times = jobs.map(() => []);
  for (let round = -warmUp; round < rounds; round++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      job();
      if (round >= 0) times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}

// Extra certificates add the same long wait to every start of Node, which would flatten the ratios.
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function node(...args) {
  const child = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28, env });
  if (child.status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${child.stdout}${child.stderr}`);
  return child;
}

export const ms = (value) => `${Number(value.toPrecision(3))} ms`;

export function heading(text) {
  console.log(`\n${text}`);
}

function verdictOn(ratio, { atLeast, atMost }) {
  if (!atLeast && !atMost) return "";
  const isMet = ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Infinity);
  const target = atLeast ? `at least ${atLeast}` : `at most ${atMost}`;
  return `${isMet ? "met" : "MISSED"} (${target})`;
}

/** Prints one ratio, and how it stands to its target if it has one. */
export function row(what, ratio, detail, target = {}) {
  console.log(`  ${what.padEnd(58)}${ratio.toFixed(2).padStart(8)}  ${verdictOn(ratio, target).padEnd(22)}${detail}`);
}
