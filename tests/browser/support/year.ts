import { HAMLET } from "./dashboard.js";

const block = (blockId, start, end, activity, locationId, more = {}) => ({
  blockId,
  start,
  end,
  activity,
  locationId,
  ...more,
});
const inYard = (blockId) => block(blockId, "10:00", "12:00", "Work", "yard");

const hamlet = JSON.parse(HAMLET.replace(/^\s*\/\/.*$/m, ""));
const [ada, ben] = hamlet.npcs;

/** Hamlet, in which Ben has every kind of day. Ada fills the yard, so it is crowded whenever he works there. */
export const VARIED = {
  ...hamlet,
  expectations: [],
  npcs: [
    {
      ...ben,
      schedule: {
        blocks: [
          ...ben.schedule.blocks,
          block("nap", "13:00", "15:00", "Sleep", "cottage", { days: ["Sun"], priority: 1 }),
        ],
        variants: [
          {
            variantId: "harvest",
            mode: "Overlay",
            when: { seasons: ["Fall"], dates: [3], flags: ["hired"] },
            blocks: [inYard("help")],
          },
          {
            variantId: "wet",
            mode: "Overlay",
            when: { weather: ["Rain"] },
            blocks: [block("hide", "16:00", "18:00", "Idle", "barn")],
          },
          {
            variantId: "fair",
            when: { seasons: ["Summer"], days: ["Sat"] },
            blocks: [block("laze", "00:00", "24:00", "Leisure", "pond")],
          },
          { variantId: "trip", absent: true, when: { seasons: ["Winter"], dates: [8, 9, 10] } },
        ],
      },
    },
    ada,
  ],
};

export const yearSettled = (town) => town.settled().then(() => town.page.locator(".year[aria-busy=false]").waitFor());

export async function showYear(town) {
  await town.tab("Year");
  await yearSettled(town);
}

/** The button of a date, such as "Spring 3". */
export function dateButton(town, date) {
  return town.page.locator("year-calendar").getByRole("button", { name: new RegExp(`, ${date}:`) });
}

export async function goToDate(town, date) {
  await dateButton(town, date).click();
  await yearSettled(town);
}

/** Each kind of day, with its letter and its count. */
export async function legend(town) {
  await yearSettled(town);
  const entries = town.page.getByRole("list", { name: "Kinds of day" }).getByRole("button");
  return entries.evaluateAll((all) =>
    all.map((entry) =>
      [".swatch-of-kind", ".kind-name", ".day-count"].map((part) => entry.querySelector(part).textContent).join("|"),
    ),
  );
}
