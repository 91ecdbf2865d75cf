// `wof party` as a process of its own, played in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { packageFile } from "../../src/support/package-files.ts";
import {
  accessibilityFaults,
  hasBrowser,
  lanternsOn,
  layoutFaults,
  PHONE,
  screenshot,
  shows,
  useBrowser,
} from "./browser.ts";

/** Each hint is different, so a test can tell the answer from the board. */
const WORD_LIST: Record<string, string> = {
  TOMORROW: "MAÑANA POR LA TARDE",
  STORK: "LA CIGÜEÑA BLANCA",
  BIRTHDAY: "FELIZ CUMPLEAÑOS",
  MOUNTAIN: "UNA MONTAÑA ALTA",
  CHILDREN: "LOS NIÑOS PEQUEÑOS",
  AUTUMN: "UN DÍA DE OTOÑO",
};

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wof-party-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Resolves once it has printed its address, or has ended. */
async function wofParty(folder: string, port = "0") {
  const child = spawn(
    process.execPath,
    [packageFile("dist/src/cli/wof.js"), "party", "--port", port],
    {
      cwd: folder,
      env: { STORE_URL: "sqlite://data/wof.sqlite" },
    },
  );
  const exited = once(child, "close").then(([code]) => code);
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());
  let output = "";
  const printed = new Promise<void>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        if (output.includes("Ctrl+C")) resolve();
      });
    }
  });
  await Promise.race([printed, exited]);
  return { url: /http:\S+/.exec(output)?.[0] ?? "", output, exited, kill };
}

/** Presses a key, and waits for the board that it leads to. */
async function press(page: Page, key: string) {
  const before = await page.locator(".controls").getAttribute("data-frame");
  await page.keyboard.press(key);
  await page.locator(`.controls:not([data-frame="${before}"])`).waitFor();
}

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(`(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([${JSON.stringify(text)}], ${JSON.stringify(name)}));
    return transfer;
  })()`);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

describe.skipIf(!hasBrowser)("in Chromium", () => {
  const openPage = useBrowser();

  test("a teacher drops in a Spanish list, and three teams play a Show by keyboard", async () => {
    const folder = newFolder();
    const party = await wofParty(folder);
    expect(party.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w{32}$/);
    const page = await openPage(party.url);
    await screenshot(page, "form");

    const lines = Object.entries(WORD_LIST).map(([hint, phrase]) => `${phrase};${hint}`);
    await drop(page, "vocabulario.csv", lines.join("\n").toLowerCase());
    await shows(page, ".preview", "vocabulario.csv: 6 puzzles");
    const readings = page.getByLabel("How to read the file");
    const wanted = readings.locator("option", { hasText: "TOMORROW / MAÑANA" }).first();
    await readings.selectOption(await wanted.getAttribute("value"));
    await page.getByLabel("Language of the puzzles").selectOption("es");
    await shows(page, "[aria-busy=false] .sample", "TOMORROW / MAÑANA POR LA TARDE");
    await page.getByRole("radio", { name: /^Show/ }).check();
    await page.getByRole("button", { name: "Add another" }).click();
    for (const [seat, name] of ["Los Lobos", "Las Águilas", "<i>Pumas</i>"].entries()) {
      await page.getByRole("textbox", { name: `Player ${seat + 1}` }).fill(name);
    }
    await page.getByLabel("Rounds", { exact: true }).selectOption("1");
    await screenshot(page, "form-filled");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("textbox", { name: "Player 1" }).press("Enter");

    // The first toss-up: a wrong answer aloud, then a right one typed.
    const answer = async () => WORD_LIST[(await page.locator(".hint").textContent()) ?? ""] ?? "";
    const buzz = async (key: string, name: string) => {
      await page.getByRole("button", { name }).waitFor();
      await page.keyboard.press(key);
      await shows(page, ".prompt", name);
    };
    await shows(page, ".title", "TOSS-UP");
    await screenshot(page, "party-toss-up");
    await buzz("1", "Los Lobos");
    expect(await page.getByRole("timer").count()).toBe(0);
    await screenshot(page, "party-answer");
    await press(page, "ArrowDown");
    await shows(page, ".pennant.lockedOut", "Los Lobos");
    await buzz("2", "Las Águilas");
    await page.keyboard.type((await answer()).toLowerCase());
    await press(page, "Enter");
    await shows(page, ".narration", "Las Águilas solved it");
    await press(page, "Enter");

    // The second: the teacher accepts the wrong team's answer, and takes that back.
    await buzz("1", "Los Lobos");
    await press(page, "ArrowUp");
    await shows(page, ".pennant", "Los Lobos: total $2,000");
    await press(page, "Control+z");
    await press(page, "Control+z");
    await shows(page, ".pennant", "Los Lobos: total $0");
    await buzz("3", "<i>Pumas</i>");
    await press(page, "ArrowUp");
    await press(page, "Enter");

    // The round. Every answer has an Ñ, which is a letter of its own in Spanish.
    await shows(page, ".title", "ROUND 1");
    do await press(page, "2");
    while ((await page.locator("button.letter").count()) === 0);
    await screenshot(page, "party-letter");
    expect(await layoutFaults(page)).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.locator("body").dispatchEvent("keydown", { key: "ñ" });
    await shows(page, ".tile", "Ñ");
    const halfway = await page.locator("main").textContent();

    await page.reload();
    await shows(page, ".tile", "Ñ");
    expect(await page.locator("main").textContent()).toBe(halfway);
    await party.kill();
    await shows(page, "[role=status]", "Reconnecting");
    const again = await wofParty(folder, new URL(party.url).port);
    expect(again.url).toBe(party.url);
    await page.locator(".reconnecting:empty").waitFor({ state: "attached" });
    await screenshot(page, "party-menu");

    const leader = await page.locator(".onTurn .name").textContent();
    await page.keyboard.press("1");
    await page.getByRole("textbox").waitFor();
    await press(page, "ArrowUp");
    await shows(page, ".narration", `${leader} solved it`);
    await press(page, "Enter");

    // A tie-break, if the wheel has left two teams level, and then the bonus round.
    if ((await page.locator(".title").textContent())?.includes("TIE-BREAK")) {
      await page.locator(".moves button:enabled").first().press("Enter");
      await page.getByRole("textbox").waitFor();
      await press(page, "ArrowUp");
      await press(page, "Enter");
    }
    await shows(page, ".title", "BONUS");
    const finalist = await page.locator(".onTurn .name").textContent();
    await page.keyboard.type("bfzu");
    await page.getByRole("textbox").waitFor();
    const phrase = await answer();
    await page.keyboard.type(phrase);
    await press(page, "Enter");
    await shows(page, ".prompt", `${finalist} wins`);
    expect(await lanternsOn(page)).toBe(phrase.replaceAll(" ", ""));
    await screenshot(page, "party-winner");

    await page.keyboard.press("Enter");
    expect(await page.getByRole("textbox", { name: "Player 2" }).inputValue()).toBe("Las Águilas");
    await shows(page, "option:checked", "vocabulario.csv");
    expect(await again.kill("SIGINT")).toBe(0);
    expect(readdirSync(join(folder, "data")).filter((name) => !name.startsWith("party."))).toEqual(
      [],
    );
  });

  test("a phone plays typed puzzles by touch, in its own language", async () => {
    const { url } = await wofParty(newFolder());
    const page = await openPage(url, {
      viewport: PHONE,
      hasTouch: true,
      isMobile: true,
      locale: "el",
    });
    const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
    await page.getByRole("radio", { name: "Γράψε δικούς σου" }).tap();
    await page.locator("textarea").fill("Ζώο:Γάτα\nΑριθμός:123");
    await tap("Πάμε!");
    await shows(page, "[role=alert]", "123");
    await page.locator("textarea").fill("Ζώο:Μαύρη γάτα\nΤόπος:Θάλασσα");
    await screenshot(page, "form-phone");
    await tap("Πάμε!");

    await shows(page, ".hint", "ΖΩΟ");
    await screenshot(page, "party-phone-menu");
    await tap("Παράλειψη");
    await shows(page, ".narration", "ΜΑΥΡΗ ΓΑΤΑ");
    await shows(page, ".hint", "ΤΟΠΟΣ");
    do {
      const before = await page.locator(".controls").getAttribute("data-frame");
      await page.locator(".moves .amber").tap();
      await page.locator(`.controls:not([data-frame="${before}"])`).waitFor();
    } while ((await page.locator("button.letter").count()) === 0);
    await screenshot(page, "party-phone-letter");
    expect(await layoutFaults(page)).toEqual([]);
    await tap("Σ");
    await expect.poll(() => lanternsOn(page)).toBe("____ΣΣ_");
    await page.locator(".moves button").first().tap();
    await screenshot(page, "party-phone-answer");
    expect(await layoutFaults(page)).toEqual([]);
    await tap("Σωστό");
    await page.locator(".over .winner").waitFor();
  });
});

test("a port in use, a second party and a bad port each get a clear error", async () => {
  const folder = newFolder();
  const { port } = new URL((await wofParty(folder)).url);
  const failures = await Promise.all([
    wofParty(newFolder(), port),
    wofParty(folder),
    wofParty(folder, "eighty"),
  ]);
  expect(await Promise.all(failures.map(({ exited }) => exited))).toEqual([1, 1, 1]);
  expect(failures.map(({ output }) => output)).toEqual([
    `Could not serve the screen on 127.0.0.1:${port}: the port is in use. Choose another with --port.\n`,
    expect.stringContaining("A party is already running"),
    expect.stringContaining("Give a port from 0 to 65535"),
  ]);
});
