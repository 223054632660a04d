#!/usr/bin/env node
/** The command's entry point: runs it, and turns an exception into a message and an exit status. */
import { CommanderError } from "commander";
import { EXIT, isExpected } from "./exit.js";
import { createProgram } from "./program.js";
import { notice } from "./terminal/print.js";

function fail(error: unknown): void {
  const isHelpOrVersion = error instanceof CommanderError && error.exitCode === 0;
  process.exitCode = isHelpOrVersion ? EXIT.passed : EXIT.commandError;
  if (isExpected(error)) notice(error.message);
  else if (!(error instanceof CommanderError)) console.error("townclock: internal error.", error);
}

createProgram().parseAsync().catch(fail);
