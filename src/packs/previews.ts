import { z } from "zod";
import { LANGUAGES } from "../engine/vocabulary.ts";
import { readLeniently } from "../store/lenient.ts";
import { defineRecord, put, remove } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Transactions } from "../store/transaction.ts";
import type { Log } from "../support/log.ts";
import { shortId } from "../support/secrets.ts";
import { HOUR, MINUTE } from "../support/time.ts";
import type { FileOptions } from "./read/index.ts";
import { ITEM_KINDS } from "./records.ts";

const PREVIEW_LIFETIME_MS = HOUR;
/** One more than this pushes out the server's oldest. */
const PREVIEWS_PER_SERVER = 10;

/** The reader checks the values, as it does those that an admin types. */
const fileOptionsSchema: z.ZodType<FileOptions> = z.looseObject({});

const uploadedFileSchema = z.object({
  kind: z.enum(ITEM_KINDS),
  fileName: z.string(),
  /** The file stays with Discord, and is downloaded again for each press. */
  url: z.string(),
  size: z.number(),
  /** How to read it: the admin's options at first, then those of the reading that they chose. */
  options: fileOptionsSchema,
  /** Chosen in the preview. It outlasts a change of reading. */
  language: z.enum(LANGUAGES).optional(),
  /** The menu of readings, made when the file is first read. */
  readings: z.array(
    z.object({ options: fileOptionsSchema, label: z.string(), description: z.string() }),
  ),
});

const loadRequestSchema = z.object({
  files: z.array(uploadedFileSchema),
  name: z.string().nullable(),
  replace: z.boolean(),
  hidden: z.boolean().nullable(),
});

const previewSchema = loadRequestSchema.extend({
  id: z.string(),
  memberId: z.string(),
  /** Whether the member had Manage Server, which they then need to go on. */
  isManager: z.boolean(),
  expiresAt: z.int(),
});

export type UploadedFile = z.infer<typeof uploadedFileSchema>;
/** What `/wof-admin load` was given. Null is an option that was left out. */
export type LoadRequest = z.infer<typeof loadRequestSchema>;
export type Preview = z.infer<typeof previewSchema>;

/** A server's previews, oldest first. */
const previewsRecord = defineRecord({
  kind: "previews",
  version: 1,
  schema: z.array(previewSchema),
});

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
}

/** Uploads that have been shown to an admin, and wait to be saved or cancelled. */
export class Previews {
  readonly #deps: Dependencies;
  readonly #expiryTimers = new Map<string, NodeJS.Timeout>();

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  async add(scopeId: string, upload: Omit<Preview, "id" | "expiresAt">): Promise<Preview> {
    const preview = { ...upload, id: shortId(), expiresAt: Date.now() + PREVIEW_LIFETIME_MS };
    await this.#change(scopeId, (all) => [...all, preview].slice(-PREVIEWS_PER_SERVER));
    return preview;
  }

  async find(scopeId: string, id: string): Promise<Preview | undefined> {
    const all = await readLeniently(this.#deps, previewsRecord.at(scopeId));
    return all?.filter(isUnexpired).find((preview) => preview.id === id);
  }

  /** Does not bring back a preview that has been deleted meanwhile. */
  update(scopeId: string, preview: Preview): Promise<void> {
    return this.#change(scopeId, (all) =>
      all.map((old) => (old.id === preview.id ? preview : old)),
    );
  }

  remove(scopeId: string, id: string): Promise<void> {
    return this.#change(scopeId, (all) => all.filter((preview) => preview.id !== id));
  }

  forgetMember(scopeId: string, memberId: string): Promise<void> {
    return this.#change(scopeId, (all) => all.filter((preview) => preview.memberId !== memberId));
  }

  /** After a restart: deletes the previews that have expired, and sets timers for the others. */
  async recover(isOwnServer: (scopeId: string) => boolean): Promise<void> {
    for (const { scopeId } of await this.#deps.store.list({ kind: previewsRecord.kind })) {
      if (isOwnServer(scopeId)) await this.#deleteExpired(scopeId);
    }
  }

  /** Every change also drops what has expired. An unreadable record counts as expired. */
  #change(scopeId: string, change: (all: Preview[]) => Preview[]): Promise<void> {
    const slot = previewsRecord.at(scopeId);
    return this.#deps.transactions.run(scopeId, async (transaction) => {
      const stored = await readLeniently(this.#deps, slot);
      const previews = change(stored?.filter(isUnexpired) ?? []);
      const [oldest] = previews;
      if (oldest) {
        transaction.add([put(slot, previews)]);
        this.#deleteExpiredIn(scopeId, oldest.expiresAt - Date.now());
      } else if (stored !== undefined) {
        transaction.add([remove(slot)]);
      }
    });
  }

  #deleteExpiredIn(scopeId: string, delayMs: number): void {
    clearTimeout(this.#expiryTimers.get(scopeId));
    const timer = setTimeout(() => this.#deleteExpired(scopeId), delayMs);
    this.#expiryTimers.set(scopeId, timer.unref());
  }

  async #deleteExpired(scopeId: string): Promise<void> {
    this.#expiryTimers.delete(scopeId);
    try {
      await this.#change(scopeId, (all) => all);
    } catch (error) {
      this.#deps.log.warn({ error, scopeId }, "Expired previews could not be deleted yet");
      this.#deleteExpiredIn(scopeId, MINUTE);
    }
  }
}

function isUnexpired({ expiresAt }: Preview): boolean {
  return expiresAt > Date.now();
}
