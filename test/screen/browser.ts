import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const PROJECTOR = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 740 };

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const hasBrowser = executablePath !== undefined;

/** Launches one Chromium for the tests around it, and gives the way to open a page in it. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser.close());

  /** The test fails if the page throws, or asks for anything from another address. */
  return async (url: string, options: BrowserContextOptions = {}) => {
    const page = await browser.newPage({
      viewport: PROJECTOR,
      reducedMotion: "reduce",
      locale: "en",
      ...options,
    });
    const faults: string[] = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content.Security/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => {
      if (!request.url().startsWith(new URL(url).origin)) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    await page.locator("main").waitFor();
    await page.evaluate("document.fonts.ready");
    return page;
  };
}

/** Waits until the part of the page that `selector` picks has this text. */
export function shows(page: Page, selector: string, text: string | RegExp) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
}

/** The puzzle as its lanterns show it, with "_" for a dim one and without its spaces. */
export async function lanternsOn(page: Page) {
  return (await page.locator(".tile:not(.onward)").allTextContents())
    .map((text) => text || "_")
    .join("");
}

/** What axe rates serious or critical. */
export async function accessibilityFaults(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const options = JSON.stringify({ resultTypes: ["violations"], preload: false });
  const violations: axe.Result[] = await page.evaluate(
    `axe.run(${options}).then((results) => results.violations)`,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

/** Whatever scrolls, or sticks out of the window or of its own part of the board. */
export async function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(`(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const root = document.documentElement;
    const faults = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth ? ["scrolls"] : [];
    for (const element of document.querySelectorAll(".board > *, .tile, .fit, .letter, .place, button")) {
      const holder = element.parentElement.closest(".cloth, .board > *") ?? root;
      const [own, outer] = [element, holder].map((it) => it.getBoundingClientRect());
      const bottom = holder === root ? innerHeight : outer.bottom;
      const beyond = [outer.left - own.left, outer.top - own.top, own.right - outer.right, own.bottom - bottom];
      if (own.width > 0 && Math.max(...beyond) > 2) faults.push(element.className + ": " + element.textContent);
    }
    return faults;
  })()`);
}

/** With SCREENSHOTS set to a folder, the tests leave pictures there to look at. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
