import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const all = readdirSync("test", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/${name.replaceAll("\\", "/")}`);
const mockingModules = all.filter((path) => /vi\.(mock|doMock)\(/.test(readFileSync(path, "utf8")));

export default defineConfig({
  test: {
    // Loading the bot takes seconds, so files share a process unless they replace a module.
    projects: [
      {
        extends: true,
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
    // A failure should show the whole message that a member would have read.
    chaiConfig: { truncateThreshold: 1000 },
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // More than a small machine's cores, since some tests wait on real time-outs.
    maxWorkers: 4,
  },
});
