import { LIMITS } from "../../limits.ts";
import { Refusal } from "../findings.ts";
import { figure, quote } from "../wording.ts";
import { numberText } from "./lines.ts";

/** Numbers and booleans are kept as they were written, and null is empty text. */
interface JsonScalar {
  kind: "scalar";
  line: number;
  text: string;
}

export interface JsonList {
  kind: "list";
  line: number;
  items: JsonNode[];
}

export interface JsonObject {
  kind: "object";
  line: number;
  fields: JsonField[];
}

export interface JsonField {
  key: string;
  value: JsonNode;
}

export type JsonNode = JsonScalar | JsonList | JsonObject;

const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\w.])|true|false|null/y;
const STRING_STOP = /["\\\r\n]/g;
const LINE_END = /[\r\n]|$/g;
const OPENING =
  /^(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:["'“{[\]/]|-?\d[\d.]*\s*(?:,|\]\s*$|$)|null|$))/;

export function looksLikeJson(text: string): boolean {
  const opening = text.trimStart().slice(0, 2_000);
  return OPENING.test(opening.replace(/^(?:\/\/.*[\r\n]\s*|\/\*[^*]*\*\/\s*)+/, ""));
}

/**
 * Unlike JSON.parse, this gives each value's line, keeps keys in file order, and loses nothing to
 * a repeated key. It allows comments and trailing commas, and reads JSON Lines as a list.
 */
export function parseJson(text: string): JsonNode {
  return new JsonParser(text).document();
}

class JsonParser {
  readonly #text: string;
  #at = 0;
  #line = 1;
  #values = 0;

  constructor(text: string) {
    this.#text = text;
  }

  document(): JsonNode {
    const first = this.#value(0);
    const items = [first];
    while (this.#peek() !== "") {
      if (first.kind === "scalar" || !"[{".includes(this.#peek())) {
        throw this.#unexpected("the end of the file");
      }
      items.push(this.#value(0));
    }
    return items.length === 1 ? first : { kind: "list", line: 1, items };
  }

  #value(depth: number): JsonNode {
    const next = this.#peek();
    const line = this.#line;
    this.#enforceLimits(depth);
    if (next === "[") {
      return { kind: "list", line, items: this.#sequence("]", () => this.#value(depth + 1)) };
    }
    if (next === "{") {
      return { kind: "object", line, fields: this.#sequence("}", () => this.#field(depth + 1)) };
    }
    return { kind: "scalar", line, text: next === '"' ? this.#string() : this.#literal() };
  }

  #enforceLimits(depth: number): void {
    if (depth > LIMITS.jsonDepth) {
      const cause = `The JSON is nested too deep: the depth limit is ${LIMITS.jsonDepth} levels.`;
      throw new Refusal(`${cause} Use a flat list.`, this.#line);
    }
    if (++this.#values > LIMITS.jsonValues) {
      throw new Refusal(`The JSON has over ${figure(LIMITS.jsonValues)} values. Split it up.`);
    }
  }

  #sequence<T>(closer: string, readItem: () => T): T[] {
    const items: T[] = [];
    this.#at++;
    while (this.#peek() !== closer) {
      items.push(readItem());
      if (this.#peek() === ",") this.#at++;
      else if (this.#peek() !== closer) throw this.#unexpected(`a comma or ${closer}`);
    }
    this.#at++;
    // The copy has no spare capacity, which in 100,000 small objects is most of their size.
    return items.slice();
  }

  #field(depth: number): JsonField {
    if (this.#peek() !== '"') throw this.#unexpected("a name in straight double quotes");
    const key = this.#string();
    if (this.#peek() !== ":") throw this.#unexpected("a colon");
    this.#at++;
    return { key, value: this.#value(depth) };
  }

  #string(): string {
    let escaped = false;
    let end = this.#find(STRING_STOP, this.#at + 1);
    for (; this.#text[end] === "\\"; end = this.#find(STRING_STOP, end + 2)) escaped = true;
    if (this.#text[end] !== '"') throw this.#invalid("a text has no closing quotation mark");
    const inner = this.#text.slice(this.#at + 1, end);
    this.#at = end + 1;
    try {
      return escaped ? JSON.parse(`"${inner.replaceAll("\t", " ")}"`) : inner;
    } catch {
      throw this.#invalid(`${quote(inner)} has a stray backslash`);
    }
  }

  #literal(): string {
    LITERAL.lastIndex = this.#at;
    const literal = LITERAL.exec(this.#text)?.[0];
    if (!literal) throw this.#unexpected("a value, such as text in straight double quotes,");
    this.#at += literal.length;
    if (literal === "null") return "";
    return numberText(/\d[eE]/.test(literal) ? String(Number(literal)) : literal);
  }

  /** Moves past space and comments to the next character, which is empty at the end. */
  #peek(): string {
    for (let commentEnd = 0; ; this.#at++) {
      const next = this.#text.charAt(this.#at);
      if (next === "\n" || (next === "\r" && this.#text[this.#at + 1] !== "\n")) this.#line++;
      else if (this.#at < commentEnd || next === " ") continue;
      else if (next === "/") commentEnd = this.#commentEnd();
      else if (next === "" || next.trim() !== "") return next;
    }
  }

  #commentEnd(): number {
    if (this.#text.startsWith("//", this.#at)) return this.#find(LINE_END, this.#at);
    const end = this.#text.startsWith("/*", this.#at) ? this.#text.indexOf("*/", this.#at) : -1;
    if (end < 0) throw this.#unexpected("a value");
    return end + 2;
  }

  #find(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.exec(this.#text)?.index ?? this.#text.length;
  }

  #unexpected(expected: string): Refusal {
    const found = this.#text.slice(this.#at, this.#at + 20);
    return this.#invalid(`expected ${expected} but ${found ? `found ${quote(found)}` : "it ends"}`);
  }

  #invalid(cause: string): Refusal {
    return new Refusal(`This is not valid JSON: ${cause}. Correct it and try again.`, this.#line);
  }
}
