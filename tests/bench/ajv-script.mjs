// The script that a team would write in place of `townclock validate`: node ajv-script.mjs SCHEMA FILE
import { readFileSync } from "node:fs";
import Ajv from "ajv";

const [schema, contract] = process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, "utf8")));
process.exitCode = new Ajv({ allErrors: true, strict: false }).compile(schema)(contract) ? 0 : 1;
