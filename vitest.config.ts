import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const all = readdirSync("test", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/${name.replaceAll("\\", "/")}`);
const mockingModules = all.filter((path) => /vi\.(mock|doMock)\(/.test(readFileSync(path, "utf8")));

/** With `--mode built`, imports of the source load dist/ instead, so the bot is loaded only once. */
const SOURCE_TO_BUILD = {
  find: /^(?:\.\.\/)+(src\/.*|commands\/index)\.ts$/,
  replacement: `${import.meta.dirname}/dist/$1.js`,
};

/** Most code runs only briefly in a test. Optimising and collecting less saves 7% of the CPU time. */
const NODE_20_FLAGS = [
  "--no-turbo-inlining",
  "--interrupt-budget=400000",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--no-parallel-scavenge",
];

export default defineConfig(({ mode }) => ({
  test: {
    // Loading the bot takes seconds, so files share a process unless they replace a module.
    projects: [
      {
        extends: true,
        resolve: { alias: mode === "built" ? [SOURCE_TO_BUILD] : [] },
        test: { name: "shared", include: all, exclude: mockingModules, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: mockingModules } },
    ],
    globalSetup: ["test/support/global-setup.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Simulations run the build as Node loads it.
    server: { deps: { external: [/\/dist\//] } },
    // No test uses TLS, and reading extra certificates slows the start of every process.
    env: { NODE_EXTRA_CA_CERTS: "" },
    execArgv: process.version.startsWith("v20.") ? NODE_20_FLAGS : [],
    // A failure should show the whole message that a member would have read.
    chaiConfig: { truncateThreshold: 1000 },
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // More than a small machine's cores, since some tests wait on real time-outs.
    maxWorkers: 4,
  },
}));
