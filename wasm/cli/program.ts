/** Declares the sub-commands and their options. Each one's work is the `run` function of its file in commands/. */
import { Argument, Command } from "commander";
import { description, version } from "../../package.json";
import { EVALUATORS } from "../catalogue/evaluators.js";
import { run as validate } from "./commands/validate.js";
import {
  appendValue,
  budgetOption,
  decimalNumber,
  FINDINGS_FORMATS,
  forceOption,
  formatOption,
  maxWarningsOption,
  parseShard,
  rootOption,
  watchOption,
  wholeNumber,
} from "./options.js";
import { print } from "./terminal/print.js";
import { printable } from "./terminal/printable.js";
import { STDERR } from "./terminal/stream.js";

const TOWN_HELP = "a contract, a table, or a folder with a townclock.json";

const EPILOGUE = `
A town is a contract with the files that it includes, a CSV, TSV or XLSX table,
or a folder with a townclock.json.
A file named - is standard input, or standard output after -o.

Exit status:
  0  no errors
  1  the input has errors, or too many warnings
  2  a usage error, or a file that cannot be read or written

To begin:
  townclock init town.json
  townclock serve town.json`;

const SERVE_EPILOGUE = `
Without --write, nothing is written. With it, only the town's own files are,
only for the server's own page, each whole or not at all, and never over a
version that is newer than the one that was edited.`;

/**
 * Loads a sub-command's code only when it is called: loading them all adds 20% to start-up.
 * `validate`, the most used, is imported directly, which saves it another 6%.
 */
function lazily<Args extends unknown[]>(
  importCommand: () => Promise<{ run(...args: Args): void | Promise<void> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await importCommand()).run(...args);
}

function addCheckingCommands(program: Command): void {
  program
    .command("validate")
    .description("check contracts for mistakes")
    .argument("<path...>", "files, tables, folders or globs")
    .addOption(formatOption(FINDINGS_FORMATS))
    .addOption(maxWarningsOption())
    .addOption(rootOption())
    .addOption(watchOption())
    .action(validate);
  program
    .command("verify")
    .description("search every kind of day for faults")
    .argument("<town>", TOWN_HELP)
    .addOption(formatOption(FINDINGS_FORMATS))
    .addOption(maxWarningsOption())
    .addOption(budgetOption())
    .option("--shard <i/n>", "search only part i of n", parseShard)
    .addOption(rootOption())
    .addOption(watchOption())
    .action(lazily(() => import("./commands/verify.js")));
  program
    .command("check-log")
    .description("check what a game's NPCs really did against their town")
    .argument("<town>", TOWN_HELP)
    .argument("<log>", "the game's log, as CSV or JSON Lines")
    .option("-s, --scenario <scenario>", "an id, a file or JSON text, for what the log does not say")
    .option("--tolerance <minutes>", "how early or late a sighting may be (default: 5)", wholeNumber(0, 1440))
    .addOption(formatOption(FINDINGS_FORMATS))
    .addOption(maxWarningsOption())
    .addOption(rootOption())
    .addOption(watchOption())
    .action(lazily(() => import("./commands/check-log.js")));
  program
    .command("diff")
    .description("say how behaviour changed between two towns")
    .usage("[options] <old> <new>\n       townclock diff [options] --base <rev> <town>")
    .argument("<old>", "the town before; with --base, the town to compare")
    .argument("[new]", "the town after")
    .option("--base <rev>", "compare with the same town in a git revision")
    .addOption(formatOption(["text", "json", "markdown"]))
    .addOption(budgetOption())
    .option("--exit-code", "exit with 1 when behaviour differs")
    .option("--fail-incomplete", "exit with 1 when not everything was compared")
    .addOption(rootOption())
    .action(lazily(() => import("./commands/diff.js")));
}

function addSimulatingCommands(program: Command): void {
  program
    .command("simulate")
    .description("play a scenario and print each NPC's timeline")
    .argument("<town>", TOWN_HELP)
    .option("-s, --scenario <scenario>", "an id, a file or JSON text (default: day 1, no weather)")
    .addOption(formatOption(["text", "json", "csv"]))
    .option("--npc <id>", "print only this NPC; may be repeated", (id, ids: string[] = []) => [...ids, id])
    .option("--reasons", "in text, give the reason for every segment")
    .addOption(rootOption())
    .action(lazily(() => import("./commands/simulate.js")));
  program
    .command("evaluate")
    .description("answer one question about one moment, as JSON")
    .addArgument(new Argument("<evaluator>", "what to ask").choices(Object.keys(EVALUATORS)))
    .argument("<request>", "a contract with the moment's fields")
    .addOption(formatOption(["json"]).default("json"))
    .addOption(rootOption())
    .action(lazily(() => import("./commands/evaluate.js")));
  program
    .command("serve")
    .description("open the dashboard on this machine")
    .argument("[town]", `${TOWN_HELP}, to follow as it is saved`)
    .option("-p, --port <port>", "0 picks a free one (default: 4747 if it is free)", wholeNumber(0, 65535))
    .option("--write", "let Ctrl+S in the dashboard save the town's files")
    .addOption(rootOption())
    .addHelpText("after", SERVE_EPILOGUE)
    .action(lazily(() => import("./commands/serve.js")));
  program
    .command("report")
    .description("write the dashboard and a town as one offline page")
    .argument("<town>", TOWN_HELP)
    .requiredOption("-o, --output <file.html>", "the page to write")
    .addOption(forceOption())
    .addOption(rootOption())
    .action(lazily(() => import("./commands/report.js")));
}

function addAuthoringCommands(program: Command): void {
  program
    .command("init")
    .description("write a small contract to start from")
    .argument("[file]", "a file that does not exist yet", "town.json")
    .action(lazily(() => import("./commands/init.js")));
  program
    .command("bundle")
    .description("write a town as one plain contract, for a game to load")
    .argument("<town>", TOWN_HELP)
    .option("-o, --output <file>", "where to write the contract")
    .addOption(forceOption())
    .addOption(formatOption(FINDINGS_FORMATS))
    .addOption(maxWarningsOption())
    .addOption(rootOption())
    .action(lazily(() => import("./commands/bundle.js")));
  program
    .command("export")
    .description("write the schedules as a table, or as a page for writers")
    .addArgument(new Argument("<format>", "what to write").choices(["csv", "markdown"]))
    .argument("<town>", TOWN_HELP)
    .option("-o, --output <file>", "where to write it (default: standard output)")
    .addOption(forceOption())
    .addOption(rootOption())
    .action(lazily(() => import("./commands/export.js")));
  const importer = program.command("import").description("make a contract from a mod's schedules, or a part from maps");
  importer
    .command("stardew")
    .description("import a Stardew Valley mod and report its faults")
    .argument("<path...>", "a mod's folder, its content.json, or schedule files")
    .option("-o, --output <file>", "where to write the contract")
    .addOption(forceOption())
    .option("--game <folder>", "check against the game's unpacked Content folder")
    .option("--with <folder>", "check against another mod, or a folder of mods (repeatable)", appendValue)
    .addOption(formatOption(FINDINGS_FORMATS))
    .addOption(maxWarningsOption())
    .action(lazily(() => import("./commands/import-stardew.js")));
  importer
    .command("tiled")
    .description("make locations, routes and floor plans from Tiled maps")
    .argument("<map...>", "TMX or TMJ files, or a folder of them")
    .option("--blocked <layer...>", "layers whose tiles and objects cannot be walked through")
    .requiredOption("--tiles-per-minute <n>", "how fast an NPC walks", decimalNumber(0.01, 1_000_000))
    .option("-o, --output <file>", "where to write the part")
    .addOption(forceOption())
    .addOption(formatOption(FINDINGS_FORMATS))
    .addOption(maxWarningsOption())
    .action(lazily(() => import("./commands/import-tiled.js")));
  program
    .command("explain")
    .description("explain an issue code, or list them all")
    .argument("[code]", "such as blocks-overlap")
    .action(lazily(() => import("./commands/explain.js")));
}

export function createProgram(): Command {
  const program = new Command("townclock")
    .description(description)
    .version(version, "-v, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print a command's help")
    .addHelpText("after", EPILOGUE)
    .showHelpAfterError("Add --help for usage.")
    .configureOutput({
      writeOut: (text) => print([text]),
      writeErr: (text) => print([text.replace(/[^\n]+/g, printable)], STDERR),
    })
    .exitOverride();
  addCheckingCommands(program);
  addSimulatingCommands(program);
  addAuthoringCommands(program);
  return program;
}
