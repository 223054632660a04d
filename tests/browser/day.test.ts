import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { eventually } from "./support/browser.js";
import { HAMLET, townclock, useDashboard } from "./support/dashboard.js";
import { largeTown } from "./support/large-town.mjs";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

test("opens on the example town, and plays and pauses", async () => {
  const town = await open();
  expect(await town.text(".review")).toContain("No issues");
  expect(await town.inspector()).toMatch(/Mara[\s\S]*Interrupted[\s\S]*built-in weather rule rain/);
  const start = await town.clock();
  await town.click("Play");
  await eventually(() => town.clock()).not.toBe(start);
  await town.click("Pause");
  await town.button("Play").waitFor();
  await town.field("Scenario").last().selectOption({ label: "Market day" });
  await eventually(() => town.text(".today")).toBe("Sat, Spring 6");
});

test("steps, jumps, scrubs and chooses an NPC, by pointer and by keyboard", async () => {
  const town = await open({ files });
  const after = async (act) => {
    await act;
    return town.clock();
  };
  expect(await town.clock()).toBe("09:00");
  expect(await after(town.click("Forward a minute", "Forward a minute", "Back a minute"))).toBe("09:01");
  expect(await after(town.click("Previous change"))).toBe("08:20");
  expect(await after(town.press("["))).toBe("08:00");
  expect(await town.inspector()).toMatch(/Walking to Yard[\s\S]*Go to Yard Travel at 08:00/);
  expect(await after(town.press("]", "]", "Shift+ArrowRight", ","))).toBe("17:14");
  expect(await after(town.press("}", "}"))).toBe("20:00");
  expect(await after(town.dragAlong(town.page.getByRole("slider"), "03:00", "14:10"))).toMatch(/^14:(09|10|11)$/);

  await town.lane("Ada").getByRole("button").focus();
  await town.press("ArrowDown");
  expect(await town.inspector()).toMatch(/Ben\s+At Pond/);
  await town.press("+", "Space");
  expect(await town.field("Speed").inputValue()).toBe("60");
  await town.button("Pause").waitFor();
});

test("the inspector explains the moment, and links to the lines that decided it", async () => {
  const town = await open({ files });
  const text = await town.inspector();
  for (const fact of [
    "chop: Work, 08:00–17:00",
    "Workplace, holds 1, reserved",
    "Behavior.Schedule.Work",
    "dialogues",
  ]) {
    expect(text).toContain(fact);
  }
  await town.click("chop");
  expect(await town.activeLine()).toContain('"blockId": "chop"');
  await town.page.locator(".npc-details").getByRole("button", { name: "Yard" }).click();
  expect(await town.activeLine()).toContain('"name": "Yard"');
});

test("an NPC walks its route on a map that is laid out without positions", async () => {
  const town = await open({ files });
  const xAt = async (time) => {
    await town.goTo(time);
    return (await town.page.locator('.npc-marker[data-npc="ada"]').boundingBox()).x;
  };
  const [home, halfway, work] = [await xAt("08:00"), await xAt("08:10"), await xAt("09:00")];
  expect(Math.abs(work - home)).toBeGreaterThan(100);
  expect(halfway).toBeCloseTo((home + work) / 2, -0.5);
  await town.page.locator('.npc-marker[data-npc="ben"]').click();
  expect(await town.inspector()).toContain("At Pond");
});

test("rain and a fight change the day, and undo and redo take them back and forth", async () => {
  const town = await open({ files });
  await town.goTo("12:00");
  await town.click("What if…", "Rain");
  expect(await town.inspector()).toContain("Walking to Barn");
  await town.goTo("13:00");
  await town.click("What if…", "Fight");
  expect(await town.chips()).toEqual(["Rain, 12:00–24:00", "Fight: Ada, 13:00–13:30"]);
  expect(await town.inspector()).toMatch(/At Barn · Fight[\s\S]*Interrupt at 13:00/);
  const ada = town.lane("Ada");
  expect(await ada.locator(".bar.interrupted").count()).toBe(3);
  expect(await ada.getByTitle("Planned 08:00–17:00: Work at Yard").count()).toBe(1);

  await town.click("Undo");
  await town.press("ControlOrMeta+z");
  expect(await town.chips()).toEqual([]);
  await town.press("ControlOrMeta+Shift+z");
  expect(await town.chips()).toEqual(["Rain, 12:00–24:00"]);
});

test("weather and events are drawn, moved, resized, edited and removed on the timeline", async () => {
  const town = await open({ files });
  const track = (name) => town.page.getByRole("group", { name, exact: true });
  await town.dragAlong(track("Weather"), "10:00", "12:00");
  expect(await town.chips()).toEqual(["Rain, 10:00–12:00", "Cloudy, 12:00–24:00"]);
  await town.dragAlong(track("Weather"), "11:00", "14:00");
  expect(await town.chips()).toEqual(["Rain, 13:00–15:00", "Cloudy, 15:00–24:00"]);
  await town.dragAlong(track("Weather"), "15:00", "14:00", -3);
  await town.field("Kind").selectOption("Snow");
  expect(await town.chips()).toEqual(["Snow, 13:00–14:00", "Cloudy, 14:00–24:00"]);

  await town.dragAlong(track("Interruptions"), "09:00", "10:00");
  await town.settled();
  for (const kind of ["Player interaction", "Weather alert", "Custom event"]) {
    await town.field("Kind").selectOption({ label: kind });
    expect(await town.chips()).toContain(`${kind}: Ada, 09:00–10:00`);
  }
  await town.enter("Until", "10:30");
  await town.field("Resumes afterwards").uncheck();
  await town.settled();
  await town.click("Done");
  await town.lane("Ada").locator(".bar.held").waitFor();

  await town.press("ArrowRight", "ArrowRight", "Shift+ArrowLeft");
  await eventually(() => town.chips()).toContain("Custom event: Ada, 09:10–10:35");
  await town.press("Delete");
  await town.click(/^Snow/, "Remove");
  expect(await town.chips()).toEqual([]);
});

test("a saved scenario replays under simulate exactly as it was shown", async () => {
  const town = await open({ files });
  await town.click("What if…", "Storm", "What if…", "Player interaction");
  await town.settled();
  const shown = await town
    .lane("Ada")
    .locator(".bar")
    .evaluateAll((bars) => bars.map((bar) => bar.title.split("\n")[1]));
  await town.click("Save the scenario");
  await town.field("Name").fill("Stormy talk");
  const scenario = await town.download("Download as a file");
  await town.click("Save the scenario", "Add to the contract");
  await eventually(() => town.page.locator(".scenario :checked").innerText()).toBe("Stormy talk");
  const contract = await town.download();
  expect(contract.text).toContain("// A comment that must survive");

  const scenarioFile = join(scratch(), scenario.name);
  writeFileSync(scenarioFile, scenario.text);
  for (const choice of [scenarioFile, "stormy-talk"]) {
    const { npcs } = JSON.parse(townclock("simulate", contract.path, "--scenario", choice, "--format", "json"));
    expect(npcs[0].timeline.map((segment) => segment.reason)).toEqual(shown);
  }

  await town.click("Undo", "Undo", "Undo");
  await town.upload({ [scenario.name]: scenario.text }, "hamlet.json");
  await eventually(() => town.chips()).toContain("Storm, 09:00–24:00");
});

test("the calendar chooses the day, flags, seed and length; places show their capacity", async () => {
  const town = await open({ files });
  await town.click(/^Calendar/, "Next season", "Next season", "Wed, Fall 3");
  await town.field("hired").check();
  await town.enter("Seed", "7");
  await town.press("Escape");
  await town.goTo("11:00");
  await town.showPlaces();
  expect(await town.lanes()).toEqual(["Cottage", "Yard", "Pond"]);
  expect(await town.lane("Yard").locator("small").innerText()).toBe("2 of 1");
  expect(await town.lane("Yard").locator(".over-capacity").getAttribute("title")).toContain("Ada, Ben");
  expect(await town.findings()).toEqual([expect.stringContaining("over-capacity")]);

  await town.click(/^Calendar/);
  await town.enter("Days to play", "7");
  await town.press("Escape");
  await town.click("Show the whole run");
  expect(await town.texts(".tick.date")).toHaveLength(7);
  await town.page.getByRole("slider").press("End");
  expect(await town.text(".today")).toBe("Tue, Fall 9");
});

test("expectations are drawn as kept or broken", async () => {
  const town = await open({ files });
  await town.page.getByRole("img", { name: "yard-is-open: kept, 09:00–11:00" }).waitFor();
  await town.goTo("08:05");
  await town.click("What if…", "Fight", /^Fight: Ada/);
  await town.enter("Until", "10:00");
  await town.page.getByRole("button", { name: /^yard-is-open: broken by Ada/ }).waitFor();
});

test("each evaluator's request gives its result from the command line too", async () => {
  const town = await open();
  const request = join(scratch(), "request.json");
  await town.tab("Evaluators");
  for (const name of ["Schedule", "Binding", "Path", "Weather", "Interruption", "Entity"]) {
    await town.click(name);
    await town.page.locator(".evaluators[aria-busy=false]").waitFor();
    await town.click("Copy request");
    writeFileSync(request, await town.clipboard());
    await town.click("Copy result");
    const result = JSON.parse(await town.clipboard());
    expect(result).toMatchObject({ valid: true, issues: [] });
    expect(JSON.parse(townclock("evaluate", name.toLowerCase(), request))).toMatchObject(result);
    if (name === "Interruption") expect(result.selectedInterruptionId).toBe("weather:rain");
  }
});

test("a cast of 1,000 is drawn a screenful at a time, and can be searched and zoomed", async () => {
  const town = await open({ files: { "large.json": largeTown(1000) } });
  expect((await town.lanes()).length).toBeLessThan(50);
  await town.lane("npc-0").getByRole("button").press("End");
  expect(await town.inspector()).toContain("npc-999");
  await town.press("w", "w", "w");
  expect(await town.texts(".tick")).toContain("09:10");
  await town.press("f", "/");
  await town.page.keyboard.type("npc-51");
  expect(await town.lanes()).toHaveLength(11);
});
