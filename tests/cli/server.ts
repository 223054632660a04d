import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { BIN, ENV } from "./command.js";

/** Starts `serve` until the test ends, and gives its address. */
export async function serve(args, { cwd, bin = BIN } = {}) {
  const child = spawn(process.execPath, [bin, "serve", ...args], {
    cwd,
    env: ENV,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const [output] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  return new URL(String(output).match(/http:\S+/)[0]);
}
