// The Evaluators tab must say what the lane does.
import { expect, test } from "vitest";
import { block, smithy } from "../support/smithy.js";
import { useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const EVALUATORS = ["Schedule", "Binding", "Path", "Weather", "Interruption", "Entity"];

/** What the tab shows for one evaluator. */
async function ask(town, evaluator) {
  await town.tab("Evaluators");
  await town.click(evaluator);
  await town.page.locator(".evaluators[aria-busy=false]").waitFor();
  const [request, result] = (await town.texts(".evaluators pre")).map((text) => JSON.parse(text));
  return { request, result, summary: await town.text(".evaluators > p") };
}

/** The example town opens on "Ambush in the rain". */
async function ambush(name, time) {
  const town = await open();
  await town.lane(name).locator(".row-label").click();
  await town.goTo(time);
  return town;
}

async function smithyIn(scenario, edit = () => {}) {
  const contract = smithy((town) => {
    town.scenarios = [{ scenarioId: "trial", ...scenario }];
    edit(town);
  });
  const town = await open({ files: { "smithy.json": JSON.stringify(contract) } });
  await town.field("Scenario").last().selectOption({ label: "trial" });
  await town.settled();
  return town;
}

test("rain does not interrupt Yara at 13:00, as she is on her way indoors", async () => {
  const town = await ambush("Yara", "13:00");
  const { result, summary } = await ask(town, "Interruption");
  expect(summary).toMatch(/^Yara, .*13:00\. Nothing interrupts the schedule/);
  expect(result.command).toBeNull();
  expect((await ask(town, "Weather")).result).toMatchObject({ ruleId: "rain", event: null });
});

test("Mara resumes at 14:00, when the rain stops", async () => {
  const { result } = await ask(await ambush("Mara", "14:00"), "Interruption");
  expect(result.command).toMatchObject({ kind: "Resume", interruptionId: "weather:rain", interruptedBlockId: "work" });
});

test("Yara resumes from her talk at 16:00, and not again later", async () => {
  const town = await ambush("Yara", "16:00");
  expect((await ask(town, "Interruption")).result.command).toMatchObject({ kind: "Resume" });
  for (const time of ["16:01", "21:00"]) {
    await town.goTo(time);
    expect((await ask(town, "Interruption")).result.command, time).toBeNull();
  }
});

test("at 12:10 Path has Mara stopped on the road, where the wolf caught her", async () => {
  const { request, result, summary } = await ask(await ambush("Mara", "12:10"), "Path");
  expect(request).toMatchObject({ currentLocationId: "square", run: { legMinutesLeft: 6 } });
  expect(result.path).toBeNull();
  expect(summary).toContain("on the road");
});

test("at 12:33 Path has only what is left of Mara's walk", async () => {
  const { request, result } = await ask(await ambush("Mara", "12:33"), "Path");
  expect(request).toMatchObject({ currentLocationId: "chapel", run: { legMinutesLeft: 1 } });
  expect(result).toMatchObject({ path: ["chapel"], minutes: 1 });
});

test("no request draws an issue", async () => {
  const town = await ambush("Mara", "12:10");
  for (const evaluator of EVALUATORS) expect((await ask(town, evaluator)).result.issues, evaluator).toEqual([]);
});

test("every evaluator says that a hold applies, for as long as it does", async () => {
  const chat = { interruptionId: "chat", type: "Custom", start: "09:00", end: "09:30", returnToSchedule: false };
  const town = await smithyIn({ events: [chat] });
  await town.goTo("10:00");
  for (const evaluator of EVALUATORS) {
    expect((await ask(town, evaluator)).summary, evaluator).toMatch(/A hold applies\. The event "chat" ended/);
  }
  expect((await ask(town, "Interruption")).result.command).toMatchObject({ kind: "Hold", interruptionId: "chat" });
  await town.goTo("17:00");
  const { result, summary } = await ask(town, "Interruption");
  expect(result.command).toMatchObject({ kind: "Resume", targetLocationId: "stool" });
  expect(summary).not.toContain("A hold applies");
});

const withNightWatch = (fields) => (town) => {
  const blocks = [block("watch 23:00-03:00 Idle barn")];
  town.schedule.variants = [{ variantId: "flood", mode: "Overlay", blocks, ...fields }];
};

test("Schedule has the block that yesterday's weather began", async () => {
  const weather = [{ weatherType: "Storm" }, { day: 2, weatherType: "Fog" }];
  const town = await smithyIn({ days: 2, weather }, withNightWatch({ when: { weather: ["Storm"] } }));
  await town.goTo("25:00");
  expect((await ask(town, "Schedule")).result).toMatchObject({ variantId: "flood", blockId: "watch" });
});

test("Schedule follows a pinned variant", async () => {
  const town = await smithyIn({ variants: { ivo: ["flood"] } }, withNightWatch({ when: { flags: ["wet"] } }));
  await town.goTo("23:00");
  expect((await ask(town, "Schedule")).result).toMatchObject({ variantId: "flood", blockId: "watch" });
});
