import { seeds } from "../support/random.js";

/**
 * What varies in a small town. Each theme but the last is narrow enough for every one of its runs to be played.
 *
 * All the action is in a window of `span` minutes, which opens at one of the minutes in `opens`; for the rest of the
 * day everyone is at home. In a town that `settles`, nothing carries over from one window to the next, and the weather
 * matters only inside one. `stretches` is the most blocks in a window, and `reach` the longest route.
 * `jitter` has, for the first NPCs, the most ways in which the boundaries of a day may fall.
 */
export const THEMES = {
  calendar: { opens: [600, 1410], span: 60, stretches: 4, reach: 6, variants: 3, story: true },
  luck: { opens: [600, 1420], span: 40, stretches: 3, reach: 4, variants: 2, luck: true },
  minutes: {
    opens: [712],
    span: 15,
    stretches: 3,
    reach: 2,
    variants: 1,
    settles: true,
    weather: ["Rain", "Downpour"],
    dayTypes: true,
  },
  midnight: { opens: [1436], span: 8, stretches: 2, reach: 1, variants: 0, settles: true, weather: ["Rain"] },
  jitter: { opens: [600], span: 24, stretches: 2, reach: 3, variants: 0, settles: true, jitter: [125, 27] },
  showers: {
    opens: [600],
    span: 7,
    stretches: 1,
    reach: 1,
    variants: 0,
    settles: true,
    weather: ["Rain"],
    jitter: [9, 9],
  },
  everything: {
    opens: [600, 700, 1415],
    span: 50,
    stretches: 4,
    reach: 5,
    variants: 3,
    story: true,
    luck: true,
    weather: ["Rain", "Downpour", "Snow", "Sunny"],
    dayTypes: true,
    jitter: [],
    sampled: true,
  },
};

/** For `test.each`: a theme and a seed, from the number of seeds for each theme. */
export const themesAndSeeds = (counts) =>
  Object.entries(counts).flatMap(([theme, count]) => seeds(count).map((seed) => [theme, seed]));
