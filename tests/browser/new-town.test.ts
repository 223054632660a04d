import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { EditedTown } from "./support/blocks.js";
import { eventually } from "./support/browser.js";
import { townclock, useDashboard } from "./support/dashboard.js";
import { EditedMap, TownForm } from "./support/town-forms.js";

const open = useDashboard();

test("a town of three NPCs, with its own places and routes, is made from New without touching Source", async () => {
  const town = new EditedTown((await open()).page);
  const [form, map] = [new TownForm(town), new EditedMap(town)];
  const choose = async (label, value) => {
    await town.field(label).selectOption(value);
    await town.settled();
  };
  const spendDay = async (name, activity, locationId) => {
    await town.drag(name, "06:00", "22:00", 8);
    await town.page.locator(".block-form").waitFor();
    await town.enter("Start", "6am");
    await town.enter("End", "22:00");
    await choose("Activity", activity);
    await choose("Place", locationId);
  };
  await town.click("New");
  await town.shows("my-town.json");

  await form.add("A place…", { Name: "Forge", "Route to": "shop", "Minutes to walk": "8" });
  await map.move("forge", 0, 25);
  const [x, y] = (await map.points()).shop;
  await town.page.mouse.dblclick(x - 120, y + 70);
  await form.finish({ Name: "Orchard", Kind: "Outdoors" });
  await form.add("A route…", { From: "Orchard", To: "Forge", "Minutes to walk": "6" });

  await form.add("An NPC…", { Name: "Bram", "Route to": "Forge" });
  await spendDay("Bram", "Work", "forge");
  await form.add("An NPC…", { Name: "Cleo", "Route to": "Orchard" });
  await spendDay("Cleo", "Leisure", "orchard");

  expect(await town.lanes()).toEqual(["ada", "Bram", "Cleo"]);
  expect(await town.blocks("Bram")).toContain("Work at Forge, 06:00–22:00");
  expect(await town.blocks("Cleo")).toContain("Leisure at Orchard, 06:00–22:00");
  await eventually(() => town.text(".review")).toContain("No issues");
  expect(await town.page.getByRole("tab", { name: "Map" }).getAttribute("aria-selected")).toBe("true");

  const { text } = await town.download();
  const { locations, routes } = JSON.parse(text);
  expect([locations.length, routes.length]).toEqual([7, 7]);
  expect(townclock("verify", join(scratch({ "town.json": text }), "town.json"))).toContain("No issues");
}, 240_000);
