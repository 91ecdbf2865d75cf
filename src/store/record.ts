import { compile, type ZodType } from "zod";
import { UnreadableRecord } from "./errors.ts";
import { joinKey } from "./keys.ts";

interface RecordFormat<T> {
  kind: string;
  version: number;
  schema: ZodType<T>;
  /** `upgrades[n]` turns the data of version `n` into that of version `n + 1`. */
  upgrades?: Record<number, (old: unknown) => unknown>;
}

export interface RecordKind<T> {
  readonly kind: string;
  at(scopeId: string, ...parts: string[]): Slot<T>;
}

/** One record's key, with its format. */
export interface Slot<T> {
  readonly key: string;
  readonly format: RecordFormat<T>;
}

interface Versioned {
  version: number;
  data: unknown;
}

export interface Change {
  readonly key: string;
  /** Undefined removes the record. */
  readonly value: Versioned | undefined;
}

export function defineRecord<T>(format: RecordFormat<T>): RecordKind<T> {
  return {
    kind: format.kind,
    at: (scopeId, ...parts) => ({ key: joinKey([scopeId, format.kind, ...parts]), format }),
  };
}

export function put<T>(slot: Slot<T>, value: NoInfer<T>): Change {
  return { key: slot.key, value: { version: slot.format.version, data: value } };
}

export function remove<T>(slot: Slot<T>): Change {
  return { key: slot.key, value: undefined };
}

/** Upgrades and validates whatever was found in a slot. */
export function decode<T>({ key, format }: Slot<T>, stored: unknown): T | UnreadableRecord {
  if (!isVersioned(stored)) return new UnreadableRecord(key, "corrupt");
  if (stored.version > format.version) return new UnreadableRecord(key, "newer");
  try {
    let { data } = stored;
    for (let version = stored.version; version < format.version; version++) {
      const upgrade = format.upgrades?.[version];
      if (!upgrade) throw new Error(`There is no upgrade from version ${version}.`);
      data = upgrade(data);
    }
    return compiled(format.schema).parse(data);
  } catch (cause) {
    return new UnreadableRecord(key, "corrupt", { cause });
  }
}

const compiledSchemas = new WeakMap<ZodType, ZodType>();

/** Several times faster, which a restart with many games needs. Made at first use, to load quickly. */
function compiled<T>(schema: ZodType<T>): ZodType<T> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, compile(schema));
  return compiledSchemas.get(schema) as ZodType<T>;
}

function isVersioned(stored: unknown): stored is Versioned {
  return Number.isInteger((stored as Partial<Versioned> | null | undefined)?.version);
}
