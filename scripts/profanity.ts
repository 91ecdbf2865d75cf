import { readFileSync } from "node:fs";
import type { Language } from "../src/engine/vocabulary.ts";
import { dependencyFile, PROFANITY_PACKAGE } from "./dependencies.ts";

/** The single words that the published list has for a language. English has its own filter. */
export function profanityOf(language: Language): string[] {
  if (language === "en" || language === "el") return [];
  // It has no Ukrainian list, and Russian swearing is common in Ukrainian.
  const path = dependencyFile(PROFANITY_PACKAGE, `${language === "uk" ? "ru" : language}.json`);
  const entries: string[] = JSON.parse(readFileSync(path, "utf8"));
  return entries.filter((entry) => /^\p{L}+$/u.test(entry));
}
