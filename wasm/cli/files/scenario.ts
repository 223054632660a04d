import { statOf } from "../../node/paths.js";
import { readSource, type Source, STANDARD_INPUT } from "./source.js";

/** The value of --scenario is JSON text, a file, or else an id, which the core takes as a JSON string. */
export async function readScenario(value: string): Promise<Source> {
  const isText = value.trimStart().startsWith("{");
  const isFile = value === STANDARD_INPUT || /\.json$/i.test(value) || statOf(value)?.isDirectory() === false;
  if (isFile && !isText) return readSource(value);
  return { name: "<--scenario>", bytes: Buffer.from(isText ? value : JSON.stringify(value)) };
}
