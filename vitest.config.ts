import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Simulations run the build as Node loads it.
    server: { deps: { external: [/\/dist\//] } },
    // Many tests start the built bot as a process of its own.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // On a small machine, more could make a bot miss the stand-in's 3-second deadline.
    maxWorkers: 2,
    // A failure should show the whole message that a member would have read.
    chaiConfig: { truncateThreshold: 1000 },
  },
});
