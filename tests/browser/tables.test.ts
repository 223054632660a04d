// A table: opened by itself, and shown as a table.
import { expect, test } from "vitest";
import { textCell, workbook } from "../support/workbook.mjs";
import { eventually, seriousViolations } from "./support/browser.js";
import { changed, dropDale, HARBOUR_WEEK, textsInZip, WEEK, WORKBOOK } from "./support/dale.js";
import { useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const faultyCells = (town) => town.texts("[role=gridcell][aria-invalid]");

test("a workbook saved by LibreOffice, with time-typed and merged cells, plays when it is dropped", async () => {
  const town = await open();
  await town.drop(HARBOUR_WEEK);
  await town.shows("harbour-week.xlsx");
  expect(await town.lanes()).toEqual(["Maren", "Osric", "Tilde"]);
  expect(await town.inspector()).toMatch(/Maren\s+At Fish market · Work/);
  await town.tab("Source");
  expect(await town.text(".sheets")).toMatch(/Week\s+Read only/);
  await eventually(() => town.texts("[role=columnheader]")).toEqual([..."ABCDE"]);
  expect(await town.text("#cell-4-2")).toMatch(/^\d\d:\d\d$/);
  expect([await town.button("Text").count(), await seriousViolations(town.page)]).toEqual([0, []]);

  await town.reload();
  expect(await town.downloadChoice(/^The table/)).toMatchObject({ name: "harbour-week.xlsx", bytes: WORKBOOK });
  const other = await open({ url: await town.shareLink() });
  expect([await other.files(), await other.lanes()]).toEqual([["harbour-week.xlsx"], ["Maren", "Osric", "Tilde"]]);
});

test("a CSV file, a TSV file, a DataTable and pasted cells each play by themselves", async () => {
  const town = await open();
  const row = { Name: "day", NpcId: "dora", Start: "00:00", End: "24:00", Activity: "Work", LocationId: "mill" };
  for (const [name, text, npc] of [
    ["a.csv", WEEK, "cleo"],
    ["b.tsv", WEEK.replaceAll(",", "\t").replace("cleo", "cora"), "cora"],
    ["c.json", JSON.stringify([row]), "dora"],
  ]) {
    await town.upload({ [name]: text });
    expect([await town.lanes(), await town.findings()], name).toEqual([[npc], []]);
  }
  await town.paste(WEEK.slice(1).replaceAll(",", "\t"));
  await town.shows("pasted.tsv");
  expect(await town.lanes()).toEqual(["cleo"]);
});

test("a fault is marked on its cell, is reached by keys, and is fixed in the text with all else as it was", async () => {
  const town = await open();
  await dropDale(town, changed("design/week.csv", "lodge", "lodeg"));
  await town.click(/week\.csv, cell E4/);
  await eventually(() => faultyCells(town)).toEqual(["lodeg"]);
  expect(await town.text(".cell-bar")).toMatch(/^E4 lodeg\s+.*"lodeg"/);
  await town.click("Go to the table (cell E4)");
  await eventually(() => town.page.evaluate(() => document.activeElement.role)).toBe("grid");
  await town.press("ControlOrMeta+Home", "ArrowDown", "ArrowRight");
  expect(await town.chosenCell()).toBe("B2 Start");
  await town.press("F8");
  expect([await town.chosenCell(), await seriousViolations(town.page)]).toEqual(["E4 lodeg", []]);

  await town.click("Text");
  await eventually(() => town.texts(".cm-lintRange")).toEqual(["lodeg"]);
  await town.click("Change to “lodge”");
  await eventually(() => town.findings()).toEqual([]);
  expect(await town.downloadChoice(/^The edited file/)).toMatchObject({ name: "week.csv", text: WEEK });
  await town.replace("cleo", "cora");
  await town.click("Table");
  await eventually(() => town.text("#cell-3-1")).toBe("cora");
  expect(await town.lanes()).toContain("cora");
});

test("a quick fix changes one item of a list in a cell", async () => {
  const text = 'npc;start;end;activity;place;days\ncleo;0:00;24:00;Work;mill;"Mon, Tuee, Wed"\n';
  const town = await open({ files: { "week.csv": text } });
  await town.click(/cell F2/, "Change to “Tue”");
  expect((await town.downloadChoice(/^The table/)).text).toBe(text.replace("Tuee", "Tue"));
});

test("an issue in a workbook leads to its sheet", async () => {
  const sheet = (name, npc, end) => {
    const rows = [
      ["NPC", "Start", "End", "Activity", "Place"],
      [npc, "00:00", end, "Work", "<b>mill</b>"],
    ];
    const cells = (row, line) => row.map((text, index) => textCell(`${"ABCDE"[index]}${line}`, text)).join("");
    return { name, data: rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join("") };
  };
  const town = await open({
    files: { "week.xlsx": workbook([sheet("Millers", "cleo", "24:00"), sheet("Guards", "gus", "late")]) },
  });
  await town.tab("Source");
  await eventually(() => town.text("#cell-2-5")).toBe("<b>mill</b>");
  expect([await town.texts(".sheets button"), await faultyCells(town)]).toEqual([["Millers", "Guards\n1"], []]);
  await town.click(/week\.xlsx, Guards, cell C2/);
  await eventually(() => faultyCells(town)).toEqual(["late"]);
});

test("a table of 100,000 rows draws only those in view, and goes to a fault in the last", async () => {
  const row = (_, index) =>
    `n${Math.floor(index / 100)},${(index % 100) * 14},${(index % 100) === 99 ? 1440 : ((index % 100) + 1) * 14},Work,mill`;
  const text = `npc,startMinute,endMinute,activity,place\n${Array.from({ length: 100_000 }, row).join("\n")}\nlast,0,soon,Work,mill`;
  const town = await open({ files: { "long.csv": text } });
  await town.click(/cell C100002/);
  await eventually(() => faultyCells(town)).toEqual(["soon"]);
  const isInView = async () => {
    const [cell, grid] = await Promise.all(
      ["#cell-100002-3", "table-grid"].map((own) => town.page.locator(own).boundingBox()),
    );
    return cell !== null && cell.y > grid.y && cell.y < grid.y + grid.height;
  };
  await eventually(isInView).toBe(true);
  expect(await town.page.getByRole("row").count()).toBeLessThan(60);
});

test("a table that cannot be read, or is not UTF-8, or is in another format, says why", async () => {
  const town = await open({ files: { "cut.xlsx": WORKBOOK.subarray(0, 900) } });
  expect(await town.findings()).toEqual([expect.stringContaining("table-unreadable")]);
  await eventually(() => town.text("#stage-body")).toContain("cannot be shown as a table");

  const text = WEEK.slice(1).replace("cleo", "Åsa");
  await town.upload({ "ansi.csv": Buffer.from(text, "latin1") });
  expect(await town.findings()).toEqual([expect.stringContaining("CSV UTF-8")]);
  await town.click("Choose the encoding", "Convert to UTF-8");
  await eventually(() => town.lanes()).toEqual(["Åsa"]);
  expect((await town.downloadChoice(/^The table/)).text).toBe(`\ufeff${text}`);

  await town.upload({ "week.ods": WORKBOOK }, "ansi.csv");
  await eventually(() => town.notices()).toContain("week.ods cannot be opened. Save it as .xlsx");
});

test("a table by itself gets a root to hold a saved scenario", async () => {
  const town = await open({ files: { "week.csv": WEEK } });
  await town.addWhatIf("Fog");
  await town.click("Save the scenario", "Add to the contract");
  await eventually(() => town.scenario()).toBe("What if");
  await town.reload();
  expect([await town.chips(), await town.findings()]).toEqual([["Fog, 09:00–24:00"], []]);
  const files = textsInZip(await town.downloadChoice(/^All 2 files/));
  expect([files["week.csv"], JSON.parse(files["townclock.json"])]).toMatchObject([
    WEEK,
    { include: ["week.csv"], infer: true, scenarios: [{ scenarioId: "what-if" }] },
  ]);
});
