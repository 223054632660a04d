import { describe, expect, test } from "vitest";
import codes from "#generated/codes.json";
import { load } from "../../dist/index.js";
import { EVALUATORS } from "../../wasm/catalogue/evaluators.js";
import { applyFix, exampleFiles } from "../../wasm/catalogue/example.js";
import { CATALOGUE, CATEGORIES } from "../../wasm/catalogue/index.js";
import { entryMarkdown } from "../../wasm/catalogue/markdown.js";
import { editor } from "../support/editor.js";

const townclock = await load();

/** As `validate` does in a folder: the root with its parts, and each other file by itself. */
function checkFolder(files) {
  const included = townclock.listParts(files).files;
  const strays = files.filter(({ path }) => !included.includes(path));
  return { issues: [townclock.validate(files), ...strays.map(townclock.roleOf)].flatMap(({ issues }) => issues) };
}

function check(command, files) {
  const { content } = files[0];
  const [name, evaluator] = command.split(" ");
  if (name === "validate") return checkFolder(files);
  if (command === "import tiled") return townclock.importTiled(files, { blocked: ["Walls"], tilesPerMinute: 10 });
  if (name === "import") return townclock.importStardew(files);
  if (name === "restore") return townclock.open(content).town.start().run.restore(files[1].content);
  if (name === "edit") return editor.edit(content, JSON.parse(files[1].content));
  if (name === "check-log") return townclock.checkLog(content, files[1]);
  if (name === "evaluate") return townclock[EVALUATORS[evaluator]](content);
  if (name === "simulate") return townclock.simulate(content, townclock.describe(content).scenarios[0]);
  return townclock[name](content);
}

test("the catalogue has the core's codes and severities", () => {
  const listed = (entries) => entries.map(({ code, severity }) => `${code} ${severity}`).sort();
  expect(listed(CATALOGUE)).toEqual(listed(codes));
});

describe.each(CATALOGUE)("$code", ({ code, explanation, example }) => {
  const files = exampleFiles(example);

  test("its example raises it", () => {
    expect(check(example.check, files).issues.map((issue) => issue.code)).toContain(code);
  });

  test("its fix leaves no issue", () => {
    expect(files.flatMap(({ content }) => content.split(example.fix[0]).slice(1))).toHaveLength(1);
    const fixedFiles = files.map((file) => ({ ...file, content: applyFix(file.content, example) }));
    expect(check(example.check, fixedFiles).issues).toEqual([]);
  });

  test("its explanation fits GitHub's limit for SARIF", () => {
    expect(explanation.length).toBeLessThanOrEqual(1024);
  });
});

function categoryMarkdown({ title, entries }) {
  return [
    `## ${title}`,
    entries.map(({ code }) => `[\`${code}\`](#${code})`).join(", "),
    ...entries.flatMap((entry) => [
      `### ${entry.code}`,
      `**${entry.severity === "error" ? "Error" : "Warning"}.** ${entry.summary} ${entryMarkdown(entry)}`,
    ]),
  ];
}

test("docs/issue-codes.md is made from the catalogue (run vitest with -u to remake it)", async () => {
  const page = [
    "<!-- Made from wasm/catalogue by tests/docs/catalogue.test.ts. Edit the catalogue, not this page. -->",
    "# Issue codes",
    "An error makes a result invalid. A warning does not, and an [`ignore` entry](cli.md#silencing-a-warning) can silence it. " +
      "In each example the `-` lines have the fault and the `+` lines fix it. " +
      "`townclock explain CODE` prints the same in a terminal.",
    ...CATEGORIES.flatMap(categoryMarkdown),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../docs/issue-codes.md");
});
