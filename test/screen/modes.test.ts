// The page in Chromium, following games that run in this process.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { THEME_NAMED } from "../../src/format/picture/theme.ts";
import { LONGEST_PHRASE } from "../format/picture-games.ts";
import {
  accessibilityFaults,
  hasBrowser,
  lanternsOn,
  layoutFaults,
  PHONE,
  PROJECTOR,
  screenshot,
  shows,
  useBrowser,
} from "./browser.ts";
import { type Casting, PLACE, watchedChannel } from "./watched-channel.ts";

type Channel = Awaited<ReturnType<typeof watchedChannel>>;

const MARKUP = "<img src=x onerror=alert(1)>";
const EIGHT = ["Ann", "Bartholomew the Great", "Cy", "Дмитрий", MARKUP, "Zoë", "Γιώργος", "Hal"];
const TWELVE = [...EIGHT, "Ivy", "Jo", "Kim", "Lou"];

interface Script extends Casting {
  theme?: "day";
  /** Plays up to the moment that is looked at. */
  play(channel: Channel): Promise<unknown>;
}

const SCRIPTS: Script[] = [
  {
    mode: "classic",
    names: EIGHT,
    host: "<i>Wilhelmina</i> the Quizmaster",
    hint: "<b>the first line</b> of a very long story, which somebody's grandmother used to tell on winter evenings by the kitchen fire",
    phrase: LONGEST_PHRASE,
    play: (channel) => channel.call("TSRNXH"),
  },
  {
    mode: "blitz",
    names: ["Ελένη", "Γιώργος"],
    language: "el",
    theme: "day",
    hint: "Παροιμία",
    phrase: "Κάλλιο αργά παρά ποτέ",
    play: (channel) => channel.call("ΛΠΡ"),
  },
  {
    mode: "solo",
    names: ["Оксана"],
    language: "uk",
    hint: "Місце",
    phrase: "Їжачок у щедрому саду",
    play: (channel) => channel.call("ЇЖЩ"),
  },
  {
    mode: "show",
    names: TWELVE,
    teams: 4,
    language: "de",
    hint: "Ding",
    phrase: "Glühwürmchen",
    async play({ timeUp, move }) {
      for (let letter = 0; letter < 4; letter++) await timeUp();
      await move("Ann", { type: "buzz" });
      await move("Ann", { type: "solve", answer: "nein" });
      await move("Cy", { type: "buzz" });
    },
  },
  {
    mode: "fair",
    names: ["Ann", "Bob", "Cat"],
    hint: "An evening out",
    phrase: "Paper lanterns on a summer night",
    play: (channel) => channel.call("PTXSMZRN"),
  },
  {
    mode: "crowd",
    names: TWELVE,
    language: "ru",
    hint: "Пословица",
    phrase: "Тише едешь, дальше будешь",
    async play({ timeUp, solve, view }) {
      for (const name of TWELVE) {
        if (view()?.phase.kind === "crowd") await solve(name);
      }
      await timeUp();
    },
  },
  {
    mode: "together",
    names: TWELVE,
    theme: "day",
    hint: "Markup",
    phrase: "<script>alert('boo')</script>",
    async play({ move, view }) {
      const letters = [..."SCRPTLB"];
      for (const [seat, name] of TWELVE.entries()) {
        if (letters.length === 0) return;
        await move(name, { type: "spin" });
        const phase = view()?.phase;
        const mayCall = phase?.kind === "together" && seat in phase.spins;
        if (mayCall) await move(name, { type: "letter", letter: letters.shift() ?? "" });
      }
    },
  },
];

/** Plays on to the end: whoever may answer does, and otherwise time runs out. */
async function finish({ view, solve, move, timeUp, onTurn }: Channel) {
  for (let game = view(); game; game = view()) {
    const { kind } = game.phase;
    if (kind === "together") await solve("Ann");
    else if (kind === "tossUp" && game.turn === null) await move("Cy", { type: "buzz" });
    else if (["menu", "tossUp", "bonusSolve"].includes(kind)) await solve(onTurn());
    else await timeUp();
  }
}

/** Checks the page at both sizes. */
async function inspect(page: Page, name: string, { withAxe = false } = {}) {
  for (const [device, size] of Object.entries({ projector: PROJECTOR, phone: PHONE })) {
    await page.setViewportSize(size);
    const faults = await layoutFaults(page);
    await screenshot(page, `${name}-${device}`);
    expect.soft(faults, `${name} on a ${device}`).toEqual([]);
    if (withAxe) expect.soft(await accessibilityFaults(page), name).toEqual([]);
  }
}

test("the scripts cover every mode", () => {
  expect(SCRIPTS.map(({ mode }) => mode)).toEqual(MODE_NAMES);
});

describe.skipIf(!hasBrowser)("in Chromium", () => {
  const openPage = useBrowser();

  test("one link follows a whole game of every mode, and each fits both screens", async () => {
    const channel = await watchedChannel();
    const page = await openPage(await channel.linkTo());
    await shows(page, ".prompt", "/wof play");
    await inspect(page, "waiting");

    for (const script of SCRIPTS) {
      const { mode, language = "en", theme = "night" } = script;
      await channel.configure({ language, theme });
      await channel.begin(script);
      await script.play(channel);
      const game = channel.view();
      await expect
        .poll(() => lanternsOn(page), { timeout: 10_000 })
        .toBe(game?.tiles.join("").replaceAll(" ", ""));
      expect(await page.locator(".hint").textContent()).toBe(game?.hint);
      const hostLines = script.host ? [`Hosted by ${script.host}`] : [];
      expect(await page.locator(".host").allTextContents()).toEqual(hostLines);
      expect(await page.locator("html").getAttribute("lang")).toBe(language);
      expect(await page.locator("html").getAttribute("style")).toContain(
        THEME_NAMED[theme].background,
      );
      await inspect(page, mode, { withAxe: true });

      await finish(channel);
      await page.locator(".over .winner").first().waitFor();
      expect(await lanternsOn(page)).not.toContain("_");
      expect(await page.locator("main :is(img, script, b)").count()).toBe(0);
      await inspect(page, `${mode}-over`);
      if (mode === "crowd") expect(await page.locator(".place:not(.empty)").count()).toBe(10);
    }
  });

  test("a lobby, a spin, a pause and a revoked link, with motion and no background", async () => {
    const channel = await watchedChannel();
    const { matches, from } = channel;
    const page = await openPage(`${await channel.linkTo()}?background=none`, {
      reducedMotion: "no-preference",
    });
    expect(await page.evaluate("getComputedStyle(document.documentElement).backgroundColor")).toBe(
      "rgba(0, 0, 0, 0)",
    );
    const names = ["Ann", MARKUP];
    await channel.openLobby({ mode: "classic", names, hint: "Thing", phrase: "Teapot" });
    await channel.join(MARKUP);
    await shows(page, ".pennant", "<img src=x");
    await page.getByRole("timer").waitFor();
    await screenshot(page, "lobby");

    await channel.join("Ann");
    await shows(page, ".hint", "THING");
    await channel.move(MARKUP, { type: "spin" });
    await page.locator(".wheel.spinning").waitFor();
    expect(await page.locator(".status").textContent()).not.toContain("spun");
    await shows(page, "[role=status]", `${MARKUP} spun`);

    await matches.dispatch({ ...from("Mod"), isModerator: true, type: "pause" });
    await shows(page, ".prompt", "paused");
    expect(await page.getByRole("timer").count()).toBe(0);
    await page.getByRole("button", { name: "Mute" }).click();
    await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    await page.getByRole("button", { name: "Full screen" }).click();
    await expect.poll(() => page.evaluate("document.fullscreenElement !== null")).toBe(true);

    await channel.screenLinks.revoke(PLACE);
    await shows(page, ".prompt", "no longer works");
  });
});
