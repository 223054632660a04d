/** Small Stardew Valley mods, each as the argument of `importStardew`. */
import { DAY, edit, including, loading } from "../stardew/support.js";

const filesOf = (contents) =>
  Object.entries(contents).map(([path, value]) => ({
    path,
    content: typeof value === "string" ? value : JSON.stringify(value, null, 2),
  }));

export const MODS = {
  "a valid pack": filesOf({
    "mod/manifest.json": { Name: "Millpond", UniqueID: "Wren.Millpond" },
    "mod/content.json": {
      Format: "2.0.0",
      ConfigSchema: { Job: { AllowValues: "none, smith, baker", Default: "none" } },
      DynamicTokens: [{ Name: "Pub", Value: "Saloon 10 20 0" }],
      Changes: [loading("mira.json"), including("data/more.json")],
    },
    "mod/mira.json": { spring: DAY, rain: "GOTO spring", rain2: "a1000 Beach 40 20 2/2100 bed", marriage_Mon: DAY },
    "mod/data/more.json": {
      Changes: [
        edit({ Fri: "1700 {{Pub}}/2300 bed" }, { When: { Job: "smith", "Hearts:Mira": "{{Range: 6, 14}}" } }),
        edit({ fall_26: "900 Town {{Random: 30, 31}} 60 2" }, { Target: "Characters/schedules/Zoë" }),
      ],
    },
  }),
  "a faulty pack": filesOf({
    "content.json": {
      Format: "2.0.0",
      Changes: [loading("mira.json"), loading("mira.json"), loading("mria.json"), including("content.json")],
    },
    "mira.json": { spring: "915 town 30 60 4/915 Saloon 10 20 0", Mon: "GOTO Tue", Tue: "GOTO Mon", Sunday: DAY },
  }),
  "loose files in the game's JSON": filesOf({
    "Mira.json": "{spring: '900 Town 30 60 2/800 Saloon 10 20 0', /* twice */ Mon: '900 Town 3', mon: 'GOTO sprng',}",
    "Odo/Schedule.json": '{ "spring": "900 Town 30 60 2" "rain": ',
  }),
  "no schedule": filesOf({ "manifest.json": { Name: "Empty" } }),
};
