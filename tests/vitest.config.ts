import { defineConfig } from "vitest/config";
import { findFirefox } from "./browser/support/firefox.mjs";

/** The main browser tests, which run in Firefox as well as in Chromium. */
const IN_FIREFOX = ["day", "files", "lane-editing", "keeping-work", "embed", "log"];

// In CI, the tests run without it, and fail.
const triesFirefox = Boolean(findFirefox() || process.env.CI);
if (!triesFirefox)
  console.warn("Firefox is missing, so its tests are left out. Install it, or set FIREFOX to its path.");

export default defineConfig({
  root: `${import.meta.dirname}/..`,
  test: {
    // Generous, so that a busy machine fails nothing: speed is for the benchmark to judge.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: "main", include: ["tests/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "firefox",
          include: triesFirefox ? IN_FIREFOX.map((name) => `tests/browser/${name}.test.ts`) : [],
          provide: { browser: "firefox" },
        },
      },
    ],
  },
});
