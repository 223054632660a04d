import { createRequire } from "node:module";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { oneNpcTown, scratch, townclock, townclockJson } from "./command.js";

const ODD_NAME = "a, b: 100% <ü> #1.json";
const ODD_TEXT = '50% <b>&"]]>\n::error::\u0001\ufffe [a](b) {0}';
const BROKEN = ["validate", "examples/broken.json"];
const GAVE_UP = ["verify", "tests/fixtures/plain-town.json", "--budget", "1"];

const printed = (format, args, options) => townclock([...args, "--format", format], options).stdout;
const oddProject = () => scratch({ [ODD_NAME]: oneNpcTown({}, { locationId: ODD_TEXT }), "sound.json": oneNpcTown() });

describe("SARIF", () => {
  // The schema is in draft 4, which only that package's own Ajv reads.
  const fromPackage = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
  const ajv = new (fromPackage("ajv"))({ schemaId: "auto", allErrors: true });
  ajv.addMetaSchema(fromPackage("ajv/lib/refs/json-schema-draft-04.json"));
  const validate = ajv.compile(fromPackage("./schemas/sarif-2.1.0-rtm.5.json"));

  function sarifRun(args, options) {
    const log = JSON.parse(printed("sarif", args, options));
    validate(log);
    expect(validate.errors).toBeNull();
    return log.runs[0];
  }

  test("has a result and a rule for each issue", () => {
    const { results, tool, columnKind } = sarifRun(BROKEN);
    const expected = townclockJson(BROKEN).result.issues.map((issue) => {
      const region = { startLine: issue.line, startColumn: issue.column, endColumn: issue.endColumn };
      const physicalLocation = { artifactLocation: { uri: "examples/broken.json" }, region };
      const relatedLocations = issue.related.map(({ message }) => ({ message: { text: message } }));
      return { ruleId: issue.code, level: issue.severity, locations: [{ physicalLocation }], relatedLocations };
    });
    expect(results).toMatchObject(expected);
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(results.map(({ ruleId }) => ruleId)));
    expect(columnKind).toBe("utf16CodeUnits");
  });

  test("keeps odd names and text as they are", () => {
    const cwd = oddProject();
    const [{ locations, message }] = sarifRun(["validate", cwd], { cwd }).results;
    expect(decodeURIComponent(locations[0].physicalLocation.artifactLocation.uri)).toBe(ODD_NAME);
    expect(message.text).toContain("\\[a\\](b) {{0}}");
  });

  test("keeps a fingerprint when lines move", () => {
    const text = JSON.stringify(oneNpcTown({ colour: 1 }));
    const [before, after] = [text, `\n\n${text}`].map((input) => sarifRun(["validate", "-"], { input }).results[0]);
    expect(after.partialFingerprints).toEqual(before.partialFingerprints);
  });

  test("a search that gave up is a successful run, with a warning on the town", () => {
    const { invocations, results, tool } = sarifRun(GAVE_UP);
    const warning = { level: "warning", message: { text: expect.stringContaining("Not everything was searched") } };
    const locations = [{ physicalLocation: { artifactLocation: { uri: GAVE_UP[1] } } }];
    expect(invocations).toMatchObject([{ executionSuccessful: true, toolExecutionNotifications: [warning] }]);
    expect(results[0]).toMatchObject({ ruleId: "incomplete-search", locations, ...warning });
    expect(tool.driver.rules.map(({ id }) => id)).toContain("incomplete-search");
    expect(sarifRun(["verify", "examples/starter.json"]).results).toEqual([]);
  });

  test("doubles every brace of every message string, and no other", () => {
    const input = JSON.stringify(oneNpcTown({ "x}": 1, "{k": 1 }, { locationId: "{{Mod}}_{a" }));
    const run = sarifRun(["validate", "-"], { input });
    const strings = [];
    JSON.stringify(run, (key, value) => {
      if (key === "text" || key === "markdown") strings.push(value);
      return value;
    });
    expect(strings.join()).toContain('"{{{{Mod}}}}_{{a"');
    expect(strings.filter((text) => /[{}]/.test(text.replace(/\{\{|\}\}/g, "")))).toEqual([]);
    expect(run.results.map(({ properties }) => properties.pointer)).toContain("/{k");
  });
});

describe("GitHub annotations", () => {
  test("are one command to an issue", () => {
    const lines = printed("github", BROKEN).trimEnd().split("\n");
    expect(lines).toHaveLength(5);
    expect(lines[0]).toMatch(
      /^::warning file=examples\/broken.json,line=6,endLine=6,col=62,endColumn=71,title=unknown-key::/,
    );
  });

  test("escape names and text", () => {
    const output = printed("github", ["validate", "."], { cwd: oddProject() });
    expect(output).toMatch(/^::error file=a%2C b%3A 100%25 <ü> #1.json,[^\n]*50%25 [^\n]*\n$/);
  });

  test("give paths from the workspace's root", () => {
    const root = scratch({ "game/a.json": "{" });
    const options = { cwd: join(root, "game"), env: { GITHUB_WORKSPACE: root } };
    expect(printed("github", ["validate", "a.json"], options)).toMatch(/^::error file=game\/a.json,/);
  });

  test("say when a search gave up", () => {
    expect(printed("github", GAVE_UP)).toMatch(/^::warning title=Incomplete search::/);
  });
});

describe("JUnit", () => {
  function elements(xml) {
    const found = [];
    const parser = new SaxesParser();
    parser.on("opentag", ({ name, attributes }) => found.push({ ...attributes, element: name }));
    parser.write(xml).close();
    return found;
  }

  test("is well formed whatever the text, with a passed test for a valid file", () => {
    expect(elements(printed("junit", ["validate", "."], { cwd: oddProject() }))).toMatchObject([
      { element: "testsuites", tests: "2", failures: "1" },
      { element: "testsuite", name: ODD_NAME, failures: "1" },
      { element: "testcase" },
      { element: "failure", type: "error", message: expect.stringContaining("50% <b>&") },
      { element: "testsuite", name: "sound.json", tests: "1", failures: "0" },
      { element: "testcase" },
    ]);
  });

  test("fails a search that gave up", () => {
    expect(elements(printed("junit", GAVE_UP))[0].failures).not.toBe("0");
  });
});
