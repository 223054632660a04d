import { dirname, join, relative, resolve } from "node:path";
import starter from "../../../examples/starter.json?raw";
import { statOf, withSlashes } from "../../node/paths.js";
import { STANDARD_OUTPUT, writeNew } from "../files/write.js";
import { shellQuote } from "../formats/messages.js";
import { print } from "../terminal/print.js";

/** Finds the schema in the project's node_modules. A path to any other copy would be wrong on another machine. */
function installedSchema(folder: string): string | undefined {
  const schema = join(folder, "node_modules/townclock/dist/schema.json");
  if (statOf(schema)) return schema;
  return dirname(folder) === folder ? undefined : installedSchema(dirname(folder));
}

function contractFor(file: string): string {
  const folder = dirname(resolve(file));
  const schema = installedSchema(folder);
  if (!schema) return starter;
  const relativePath = withSlashes(relative(folder, schema));
  const path = relativePath.startsWith("../") ? relativePath : `./${relativePath}`;
  return starter.replace("{", `{\n  "$schema": ${JSON.stringify(path)},`);
}

export function run(file: string): void {
  if (file === STANDARD_OUTPUT) {
    print([starter]);
    return;
  }
  writeNew(file, contractFor(file));
  const name = shellQuote(file);
  print([`Wrote ${name}. Next:\n  townclock simulate ${name}\n  townclock serve ${name}\n`]);
}
