import { defineConfig } from "vitest/config";

export default defineConfig({
  root: `${import.meta.dirname}/..`,
  test: {
    include: ["tests/**/*.test.ts"],
    // Generous, so that a busy machine fails nothing: speed is for the benchmark to judge.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
