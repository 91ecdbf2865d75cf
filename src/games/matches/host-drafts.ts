import { hash } from "node:crypto";
import { z } from "zod";
import { isMidPuzzle } from "../../engine/game.ts";
import { readLeniently } from "../../store/lenient.ts";
import { defineRecord, put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import type { Match } from "./match.ts";

/** The most that a modal's text box holds. The rest of a draft is kept for the next game. */
const LONGEST_SHOWN = 4000;

const draftRecord = defineRecord({ kind: "draft", version: 1, schema: z.string() });

/** The start of a host's draft, to fill their box with. */
export interface HostDraft {
  text: string;
  /** Identifies `text`, so that what they submit replaces it, and nothing that came since. */
  tag: string;
}

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
}

/** The puzzles that each host has typed and nobody has seen yet, one to a line. */
export class HostDrafts {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  async read(scopeId: string, hostId: string): Promise<HostDraft> {
    const lines = await this.#lines(scopeId, hostId);
    while (lines.join("\n").length > LONGEST_SHOWN) lines.pop();
    return { text: lines.join("\n"), tag: tagOf(lines) };
  }

  /**
   * Saves text that could not start a game. It replaces the part of the draft that the modal
   * showed.
   */
  save(scopeId: string, hostId: string, text: string, shownTag: string | undefined): Promise<void> {
    return this.#deps.transactions.run(scopeId, (transaction) =>
      this.replaceShown(transaction, hostId, shownTag, text.split("\n")),
    );
  }

  async replaceShown(
    transaction: Transaction,
    hostId: string,
    shownTag: string | undefined,
    replacement: readonly string[] = [],
  ): Promise<void> {
    const lines = await this.#lines(transaction.scopeId, hostId);
    const lastShown = lines.findIndex((_, at) => tagOf(lines.slice(0, at + 1)) === shownTag);
    const others = lines.slice(lastShown + 1).filter((line) => !replacement.includes(line));
    write(transaction, hostId, [...replacement, ...others]);
  }

  /** Adds the puzzles of a hosted match whose answers its channel never saw. */
  async keepUnplayed(transaction: Transaction, { config, game, used }: Match): Promise<void> {
    const { source, starter } = config;
    if (source.kind !== "host" || source.isFromPack || starter.id === "") return;
    const isCutOff =
      game !== null &&
      (isMidPuzzle(game) || (game.phase.kind === "over" && game.phase.ending === "unreachable"));
    const unplayed = source.puzzles
      .slice(used.length - Number(isCutOff))
      .map(({ category, phrase }) => `${category}:${phrase}`);
    if (unplayed.length === 0) return;
    const lines = await this.#lines(transaction.scopeId, starter.id);
    write(transaction, starter.id, [...lines, ...unplayed.filter((line) => !lines.includes(line))]);
  }

  forget(transaction: Transaction, hostId: string): void {
    write(transaction, hostId, []);
  }

  async #lines(scopeId: string, hostId: string): Promise<string[]> {
    const text = await readLeniently(this.#deps, draftRecord.at(scopeId, hostId));
    return text ? text.split("\n") : [];
  }
}

function write(transaction: Transaction, hostId: string, lines: readonly string[]): void {
  const slot = draftRecord.at(transaction.scopeId, hostId);
  transaction.add([lines.length > 0 ? put(slot, lines.join("\n")) : remove(slot)]);
}

function tagOf(lines: readonly string[]): string {
  return hash("sha256", lines.join("\n")).slice(0, 8);
}
