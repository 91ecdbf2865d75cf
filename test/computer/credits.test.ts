import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FONT_PACKAGE, PROFANITY_PACKAGE, WORD_PACKAGES } from "../../scripts/dependencies.ts";
import { packageFile } from "../../src/support/package-files.ts";

const credits = readFileSync(packageFile("docs/credits.md"), "utf8");
const manifest = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));

test.each([FONT_PACKAGE, PROFANITY_PACKAGE, ...WORD_PACKAGES])(
  "%s is credited, and ships only its terms",
  (name) => {
    expect(credits).toContain(`\`${name}\``);
    expect(readdirSync(packageFile(`dist/generated/licenses/${name}`))).toContain("manifest.json");
    expect([name in manifest.devDependencies, name in manifest.dependencies]).toEqual([
      true,
      false,
    ]);
  },
);
