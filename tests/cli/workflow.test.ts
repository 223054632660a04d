import { expect, test } from "vitest";
import { readPage } from "../docs/page.js";

const workflow = readPage("docs/cli.md")
  .blocks.filter(({ language }) => language === "yaml")
  .map(({ text }) => text)
  .join("\n");

test("in the manual's workflow, no step is skipped because verify failed", () => {
  const steps = workflow.split(/^ {6}- /m);
  const later = steps.slice(steps.findIndex((step) => step.includes("townclock verify")) + 1);
  expect(later.join()).toContain("upload-sarif");
  expect(later.filter((step) => !/^ {8}if: .*!cancelled\(\)/m.test(step))).toEqual([]);
});

test("it may upload to code scanning from a private repository", () => {
  for (const permission of ["security-events: write", "actions: read"]) expect(workflow).toContain(permission);
});
