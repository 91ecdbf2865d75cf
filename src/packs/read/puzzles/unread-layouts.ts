import { repetition, share } from "../lists.ts";
import type { Line } from "../source/lines.ts";
import { ONE_A_LINE, unreadLayout } from "./drafts.ts";
import { isUsualCategory, namesCategory, namesPhrase, roleOf } from "./names.ts";

const LINES_JUDGED = 600;
const OR_A_LIST = `${ONE_A_LINE} If each line is only a phrase, add a first line that says "Phrase".`;

const CODE =
  /^(?:(?:export\s+)?(?:const|let|var)\s+\w+.*=|export\s+default\s+[[{]|module\.exports\s*=|[\w$.[\] ]+=\s*(?:[[{(]$|[[{(]\s*["'[{(])|(?:insert\s+into|create\s+table)\s.*\(|(?:import|package|using)\s[\w.*]+;$|<\?php|[({[]\s*["'].*["']\s*[)}\]],$)/i;
const HEADING = /^(?:\[[^\]]+\]+|[=*-]{2,}[^=*-]+[=*-]{2,}|[^:]+:|category\s*[:=-].+)$/i;
const OTHER_SEPARATORS = [
  " - ",
  " – ",
  " — ",
  "=",
  "->",
  "/",
  "\\",
  "~",
  "#",
  "*",
  "@",
  "^",
  "%",
  "$",
];

/** Layouts whose lines could pass for category:phrase. */
export function refuseStructuredText(lines: Line[]): void {
  const texts = firstTexts(lines);
  const code = texts.slice(0, 5).findIndex((text) => CODE.test(text.slice(0, 200)));
  if (code >= 0) {
    const fix = "Copy the list alone into a text or JSON file.";
    throw unreadLayout("a program's source code (or SQL, or TOML)", fix, lines[code]?.line);
  }
  const opensList = (text: string, index: number): boolean =>
    text.endsWith(":") && (texts[index + 1] ?? "").startsWith("- ");
  const isYaml =
    texts.some(opensList) ||
    texts.some(
      (text, index) => /^- \w+: /.test(text) && /^ +\w+: /.test(lines[index + 1]?.text ?? ""),
    ) ||
    share(texts, (text) => /^[^:]+:\s*\[.*\],?$/.test(text)) > 0.5;
  if (isYaml) throw unreadLayout("YAML, or lists under category headings");
  if (share(texts, (text) => /^"[^"]*"\s*:\s*["[]/.test(text)) > 0.5) {
    throw unreadLayout("JSON without its brackets", "Put { before it and } after it.");
  }
  const labels = texts.map((text) => /^[^:=]*(?=[:=])/.exec(text)?.[0] ?? "");
  const categories = labels.filter(namesCategory).length;
  const isQuiz = labels.length > 1 && labels.every((label, index) => label === "QA"[index % 2]);
  const areInline =
    share(texts, (text) => /^category:.*\b(?:phrase|puzzle|answer):/i.test(text)) > 0.5;
  if (
    isQuiz ||
    areInline ||
    (categories > 1 && labels.some(namesPhrase) && repeatsInTurn(labels))
  ) {
    throw unreadLayout('labelled lines, such as "Category: ..." above "Phrase: ..."');
  }
}

/** Layouts whose lines could pass for one phrase each. */
export function refuseHeadings(lines: Line[]): void {
  const texts = firstTexts(lines);
  const headsPlainLine = (text: string, index: number): boolean =>
    HEADING.test(text) && /^[^:]+$/.test(texts[index + 1] ?? "");
  const [first, second] = texts.flatMap((text, index) =>
    headsPlainLine(text, index) ? [index] : [],
  );
  if (first !== undefined && (first === 0 || second !== undefined)) {
    throw unreadLayout("category headings with phrases under them", ONE_A_LINE, lines[first]?.line);
  }
}

/** The same, for signs weak enough that a header line can overrule them. */
export function refuseHiddenCategories(lines: Line[]): void {
  const texts = firstTexts(lines);
  // Other alphabets are refused for their letters, which no change of layout would mend.
  if (texts.length < 2 || share(texts, (text) => /[a-z]/i.test(text)) < 0.5) return;
  const nearlyAll = (test: (text: string) => boolean): boolean => share(texts, test) >= 0.9;
  const separator = OTHER_SEPARATORS.find((mark) =>
    nearlyAll((text) => text.indexOf(mark, 1) > 0 && !text.endsWith(mark)),
  );
  if (separator) throw unreadLayout(`two parts separated by "${separator.trim()}"`, OR_A_LIST);
  if (
    texts.length > 2 &&
    nearlyAll((text) => /^\S+(?: \S+)* {2,}\S+(?: \S+)*$/.test(text)) &&
    hasSteadyStart(texts)
  ) {
    throw unreadLayout("columns lined up with spaces", OR_A_LIST);
  }
  if (nearlyAll((text) => /^[[(][^\])]+[\])]\s*\S|\s[[(][^[\]()]*\p{L}[\])]$/u.test(text))) {
    throw unreadLayout("a hint in brackets beside each phrase", OR_A_LIST);
  }
  const openers = texts.map(
    (text) => /^\p{L}+(?=\P{L}+\p{L})/u.exec(text)?.[0].toLowerCase() ?? "",
  );
  if (new Set(openers).size > 1 && share(openers, isUsualCategory) >= 0.9) {
    throw unreadLayout("a category and a phrase with no colon between them", OR_A_LIST);
  }
  const blockTops = texts.filter(
    (_, index) => lines[index - 1]?.line !== (lines[index]?.line ?? 0) - 1,
  );
  const isGrouped = blockTops.length > 1 && blockTops.length < texts.length / 2;
  if (
    isGrouped &&
    (share(blockTops, isUsualCategory) > 0.5 || standOutInCapitals(blockTops, texts))
  ) {
    throw unreadLayout("category headings with phrases under them", OR_A_LIST);
  }
  if (alternates(texts, 2) || alternates(texts, 3)) {
    throw unreadLayout("hints and phrases on alternating lines", OR_A_LIST);
  }
}

function firstTexts(lines: Line[]): string[] {
  return lines.slice(0, LINES_JUDGED).map(({ text }) => text.trim().slice(0, 300));
}

function repeatsInTurn(labels: string[]): boolean {
  const inTurn = share(labels, (label, index) => label !== labels[index - 1]) >= 0.9;
  const [categories, phrases] = [share(labels, namesCategory), share(labels, namesPhrase)];
  return (
    inTurn &&
    Math.min(categories, phrases) >= 0.2 &&
    share(labels, (label) => !!roleOf(label)) >= 0.75
  );
}

/** Columns, unlike stray double spaces, start their second part at one place or repeat the first. */
function hasSteadyStart(texts: string[]): boolean {
  const firsts = texts.map((text) => text.split("  ")[0] ?? "");
  const starts = new Set(texts.map((text) => text.lastIndexOf("  ")));
  return starts.size === 1 || repetition(firsts) >= 0.2 || share(firsts, isUsualCategory) >= 0.5;
}

/** Whether every second (or third) line is of a kind that the lines between are not. */
function alternates(texts: string[], period: number): boolean {
  if (texts.length < period * 2) return false;
  return Array.from({ length: period }).some((_, phase) => {
    const these = texts.filter((_, index) => index % period === phase);
    const others = texts.filter((_, index) => index % period !== phase);
    if (share(these, isUsualCategory) > 0.5 && share(others, isUsualCategory) < 0.1) return true;
    if (these.length < 4) return false;
    if (repetition(these) >= 0.4 && repetition(others) < 0.1) return true;
    const words = (text: string): number => text.split(/\s+/).length;
    const differ = (here: (text: string) => boolean, there: (text: string) => boolean): boolean =>
      share(these, here) >= 0.9 && share(others, there) >= 0.9;
    return (
      differ(isInCapitals, (text) => !isInCapitals(text)) ||
      differ(
        (text) => text.endsWith("?"),
        (text) => !text.endsWith("?"),
      ) ||
      differ(
        (text) => words(text) === 1,
        (text) => words(text) > 2,
      )
    );
  });
}

function standOutInCapitals(tops: string[], texts: string[]): boolean {
  return tops.every(isInCapitals) && texts.filter(isInCapitals).length === tops.length;
}

function isInCapitals(text: string): boolean {
  return text === text.toUpperCase();
}
