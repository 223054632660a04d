// Plays each page from top to bottom in a scratch folder. Marks after a block's language:
//   skip       not checked
//   file=NAME  written to that file; a diff block edits the file
//   faulty     a contract that must have an issue, where others must have none
//   output     what the js block before it prints
//   excerpt    a console block that shows only the first lines of each output
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { execute, ROOT, scratch, shell, writeFiles } from "../cli/command.js";
import { PAGES, readPage } from "./page.js";

const townclock = await load();
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function newProject() {
  const cwd = scratch();
  for (const folder of ["examples", "tests/fixtures"]) {
    if (existsSync(join(ROOT, folder))) cpSync(join(ROOT, folder), join(cwd, folder), { recursive: true });
  }
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/townclock"));
  return cwd;
}

/** `...` alone on a line stands for any lines, and within a line for any text. */
function expectOutput(actual, expected, label) {
  const linePattern = (line) =>
    line.trim() === "..." ? "(?:.*\\n)*?" : `${line.trimEnd().split("...").map(escapeRegExp).join(".*")} *\\n`;
  const pattern = new RegExp(`^${expected.trimEnd().split("\n").map(linePattern).join("")}$`);
  if (!pattern.test(`${actual.trimEnd()}\n`)) expect.soft(actual.trimEnd(), label).toBe(expected.trimEnd());
}

function runConsole({ text, marks }, cwd) {
  let status = 0;
  const [preamble, ...steps] = text.split(/^\$ /m);
  expect(preamble, "a console block starts with a command").toBe("");
  for (const step of steps) {
    const [command, ...expected] = step.split("\n");
    expect(command, "a block with other commands is marked sh").toMatch(/^(townclock\b|echo \$\?$)/);
    const answer = shell(`exec 2>&1; (exit ${status})\n${command}`, { cwd });
    const rest = marks.includes("excerpt") ? ["..."] : [];
    expectOutput(answer.stdout, [...expected, ...rest].join("\n"), command);
    status = answer.status;
  }
}

function runScript({ text }, next, cwd) {
  const { status, stdout, stderr } = execute(process.execPath, ["--input-type=module"], { cwd, input: text });
  expect.soft(status, `${text}\n${stderr}`).toBe(0);
  if (next?.marks.includes("output")) expectOutput(stdout, next.text, text);
}

function applyDiff({ text, file }, cwd) {
  const side = (dropped) => text.split("\n").flatMap((line) => (line[0] === dropped ? [] : line.slice(1)));
  const lines = readFileSync(join(cwd, file), "utf8").split("\n");
  const old = side("+");
  const starts = [...lines.keys()].filter((at) => old.every((line, i) => lines[at + i]?.trim() === line.trim()));
  expect(starts, `places in ${file} that match\n${text}`).toHaveLength(1);
  lines.splice(starts[0], old.length, ...side("-"));
  writeFiles(cwd, { [file]: lines.join("\n") });
}

function checkContract({ text, marks }) {
  const value = text.startsWith("{") ? parse(text) : undefined;
  if (!value?.npcs && !value?.schedule) return;
  const isResult = "valid" in value;
  if (marks.includes("faulty")) expect.soft(townclock.validate(text).issues, text).not.toEqual([]);
  else if (!isResult) expect.soft(townclock.validate(text).issues, text).toEqual([]);
}

test.each(PAGES)("the blocks of %s are true", (page) => {
  const cwd = newProject();
  const { blocks } = readPage(page);
  for (const [index, block] of blocks.entries()) {
    if (block.file && block.language === "diff") applyDiff(block, cwd);
    else if (block.file) writeFiles(cwd, { [block.file]: `${block.text}\n` });
    if (block.language === "console") runConsole(block, cwd);
    if (block.language === "js") runScript(block, blocks[index + 1], cwd);
    if (block.language === "json" || block.language === "jsonc") checkContract(block);
  }
});
