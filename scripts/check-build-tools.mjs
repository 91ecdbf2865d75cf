// npm builds a checkout after every install, even one that left out the tools to build it with.
import { existsSync } from "node:fs";

if (!existsSync("node_modules/typescript")) {
  console.error(
    "The bot has to be built, which needs the development dependencies. To build it and then " +
      "remove them, run:\n\n  npm ci --include=dev && npm prune --omit=dev\n",
  );
  process.exit(1);
}
