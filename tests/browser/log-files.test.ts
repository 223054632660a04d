import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { eventually } from "./support/browser.js";
import { HAMLET } from "./support/dashboard.js";
import { CSV, dropFiles, JSON_LINES, showsSummary, strip, useLoggedHamlet } from "./support/logs.js";

const { open, openLogged } = useLoggedHamlet();
const files = { "hamlet.json": HAMLET };

/** Runs in the page, on its database. Returns the keys of the logs that were there. */
function storedLogs({ page }, { clears = false } = {}) {
  return page.evaluate(async (clears) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await result(indexedDB.open("townclock:/"))).transaction("tabs", "readwrite").objectStore("tabs");
    const logs = IDBKeyRange.bound("log:", "log;");
    const keys = await result(store.getAllKeys(logs));
    if (clears) await result(store.delete(logs));
    return keys;
  }, clears);
}

test("a log is known by its content, however it was saved", async () => {
  const town = await open({ files });
  const saved = {
    "excel.csv": Buffer.from(`\ufeff${CSV.replaceAll(",", ";").replaceAll("\n", "\r\n")}`, "utf16le"),
    "spaced.csv": `\n\n${CSV.replace("day,time,npcId,locationId", "Day,Time,NPC,Location")}`,
    "tabs.txt": CSV.replaceAll(",", "\t"),
    "lines.json": JSON_LINES,
    "list.json": `[\n${JSON_LINES.trim().replaceAll("\n", ",\n")}\n]`,
    "game.log": JSON_LINES.replaceAll("\n", "\r\n"),
  };
  for (const [name, content] of Object.entries(saved)) {
    await dropFiles(town, { [name]: content });
    await eventually(() => town.scenario()).toBe(`Log: ${name}`);
    await showsSummary(town);
  }
  await town.paste(CSV);
  await eventually(() => town.scenario()).toBe("Log: pasted.csv");
  expect(await town.files()).toEqual(["millbrook.json", "hamlet.json"]);
  await eventually(() => storedLogs(town)).toHaveLength(1);
});

test("a table of blocks with a day and a time is no log, and a log can be opened as a town", async () => {
  const town = await open({ files });
  await town.upload({
    "week.csv": "NPC,Day,Time,Place,Activity\nnell,Mon,08:00,quay,Work\nnell,Mon,20:00,loft,Sleep\n",
  });
  expect(await town.lanes()).toEqual(["nell"]);
  await dropFiles(town, { "game.csv": CSV });
  await town.click("It is not a log");
  await town.shows("game.csv");
  await town.page.locator(".masthead nav li", { hasText: "week.csv" }).click();
  await town.shows("week.csv");
  expect(await town.page.locator("#review-log").count()).toBe(0);
});

test("in a town's folder, a log is no part though a glob matches it, and other JSON Lines are passed over", async () => {
  const town = await open();
  const folder = scratch({
    "hamlet/townclock.json": '{ "include": ["town.json", "*.csv"] }',
    "hamlet/town.json": HAMLET,
    "hamlet/more.csv": "NPC,Start,End,Activity,Place\ncal,00:00,24:00,Sleep,cottage\n",
    "hamlet/game.csv": CSV,
    "hamlet/dialogue.jsonl": '{"line":"Good day"}\n{"line":"No time"}\n',
  });
  await town.drop(join(folder, "hamlet"));
  await showsSummary(town);
  expect(await town.fileList()).toEqual(["townclock.json", "more.csv", "town.json"]);
  expect(await town.lane("cal").innerText()).toContain("Not in the log");
  expect(await town.notices()).not.toContain("dialogue");
});

test("a log of another town, or a file that is no log, is never called right", async () => {
  const town = await open();
  await dropFiles(town, { "game.csv": CSV });
  await eventually(() => town.text("#review-body")).toContain(
    "No sighting could be checked. Is it a log of millbrook.json?",
  );
  expect((await town.findings()).join()).toContain('"ben"');
  await town.settled();
  expect(await town.lanes()).toContain("Mara");

  await town.click("Open");
  await town.choose(/^A game's log…/, { "notes.csv": "who,where\nada,<b>yard</b>\n" });
  await eventually(() => town.text(".compared")).toBe("Log: notes.csv");
  await eventually(() => town.text("#review-body")).toMatch(/no column "day"\.\s+line 1 of the log/);
  expect(await town.text("#review-body")).not.toContain("kept to the contract");
  expect(await town.files()).toEqual(["millbrook.json"]);
});

test("the log's own faults are listed with their lines, beside its mismatches", async () => {
  const town = await open({ files });
  await dropFiles(town, { "game.csv": `${CSV}4,noonish,ada,yard,\n4,20:00,adda,cottage,\n` });
  await eventually(() => town.findings()).toHaveLength(4);
  const findings = (await town.findings()).join("\n");
  expect(findings).toMatch(/noonish.*\n.*line 13 of the log/);
  expect(findings).toMatch(/adda.*\n.*line 14 of the log/);
});

test("a scenario that comes with a log gives what the log does not say", async () => {
  const town = await open({ files });
  const log = "day,time,npcId,locationId\n59,11:00,ben,yard\n";
  await dropFiles(town, { "hired.json": '{ "name": "Hired", "startDay": 59, "flags": ["hired"] }', "game.csv": log });
  await showsSummary(town, "0 mismatches in 1 sighting.");
  await town.field("Starts from").selectOption({ label: "A plain day" });
  await showsSummary(town, "1 mismatch in 1 sighting.");
});

test("windows share a log and its tolerance, each keeps its own day, and a removal is told", async () => {
  const first = await open({ files });
  const second = await first.anotherWindow();
  await dropFiles(first, { "game.csv": CSV });
  await second.tab("Log");
  await showsSummary(second);
  expect(await second.scenario()).toBe("A plain day");
  await second.click("Play the log");
  await second.type("Tolerance (minutes)", "15");
  await showsSummary(first, "1 mismatch in 9 sightings.");
  await first.click("Remove the log");
  await eventually(() => second.notices()).toContain("game.csv was removed in another window.");
  await eventually(() => second.scenario()).toBe("A plain day");
  await eventually(() => storedLogs(first)).toEqual([]);
});

test("a closed tab keeps its log, and one that the browser has lost is asked for again", async () => {
  const town = await openLogged();
  await town.click("Close hamlet.json");
  await town.reopen("game.csv");
  await showsSummary(town);
  expect(await storedLogs(town, { clears: true })).toHaveLength(1);
  await town.reload();
  await eventually(() => town.text("#review-body")).toContain("This browser did not keep the file. Open it again.");
  expect(await town.lanes()).toEqual(["Ada", "Ben"]);
});

test("a log of a million rows and two years draws only what is in view", async () => {
  const town = await open({ files });
  const rows = ["day,time,npcId,locationId"];
  for (let day = 1; rows.length < 1_000_000; day++) {
    for (let minute = 0; minute < 700; minute++) {
      const time = `${8 + Math.floor((minute * 0.7 + 30) / 60)}:${`${Math.floor(minute * 0.7 + 30) % 60}`.padStart(2, "0")}`;
      rows.push(`${day},${time},ada,yard`, `${day},${time},ben,${minute === 350 ? "barn" : "pond"}`);
    }
  }
  await dropFiles(town, { "long.csv": rows.join("\n") });
  await showsSummary(town, "715 mismatches in 1,001,000 sightings.");
  expect(await strip(town, "Ben")).toHaveLength(3);
  await town.click("Show the whole run");
  await eventually(() => town.page.locator(".log-strip button").count()).toBeGreaterThan(100);
  expect(await town.page.locator(".log-strip > *").count()).toBeLessThan(1200);
  await town.page.locator(".log-strip button").first().focus();
  await town.press("ArrowRight");
  expect(await town.page.locator(".log-strip button:focus").evaluate((mark) => mark.tabIndex)).toBe(-1);
});
