import { hash } from "node:crypto";
import { refused } from "../language/message.ts";
import { plainLetters } from "./phrases.ts";

const KEY_LENGTH = 5;
const EXAMPLES_NAMED = 5;

export interface Category {
  name: string;
  /** How many of its puzzles can be dealt. */
  count: number;
}

/** Stands for a category where its name might not fit, as in a button's id. */
export function categoryKey(name: string): string {
  return hash("sha256", name, "base64url").slice(0, KEY_LENGTH);
}

/** Finds a category by its key, or by its name in any case and with or without accents. */
export function findCategory(
  categories: readonly Category[],
  nameOrKey: string,
  packName: string,
): Category {
  const letters = plainLetters(nameOrKey);
  const found =
    categories.find(({ name }) => name === nameOrKey.trim().toUpperCase() || name === nameOrKey) ??
    categories.find(({ name }) => letters !== "" && plainLetters(name) === letters) ??
    categories.find(
      ({ name }) => nameOrKey.length === KEY_LENGTH && categoryKey(name) === nameOrKey,
    );
  if (found) return found;
  const examples = categories.slice(0, EXAMPLES_NAMED).map(({ name }) => name);
  throw refused("library.unknownCategory", { name: packName, category: nameOrKey, examples });
}
