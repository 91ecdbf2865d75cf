import { EventEmitter } from "node:events";
import { z } from "zod";
import { readLeniently } from "../../store/lenient.ts";
import { defineRecord, put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import { endOfDate, localDates, spanOf } from "../daily/calendar.ts";
import { GRACE_MS } from "../daily/daily.ts";
import type { Settings } from "../server/settings.ts";
import type { Standings } from "../standings/standings.ts";
import { type Title, titlesRecord } from "./titles.ts";

const grantSchema = z.object({ memberId: z.string(), roleId: z.string() });
/** A role that the bot gave, and so may take back. */
export type Grant = z.infer<typeof grantSchema>;

const roleStateSchema = z.object({
  grants: z.array(grantSchema),
  /** The role and the week that were last handed out in full, so that it is done once. */
  doneFor: z.string().nullable(),
});
type RoleState = z.infer<typeof roleStateSchema>;

/** Only a server with a champion's role, or one still to take back, has this record. */
const roleRecord = defineRecord({ kind: "champion-role", version: 1, schema: roleStateSchema });

export type NamedTitle = Title & { names: string[] };

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
  settings: Settings;
  standings: Standings;
}

/** Each week's and month's champions, and who has the champion's role from the bot. */
export class Champions extends EventEmitter<{ roleChanged: [scopeId: string] }> {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    super();
    this.#deps = deps;
  }

  /** Newest first. A title is left out until its last daily puzzle can no longer change it. */
  titles(scopeId: string): Promise<Title[]> {
    const { transactions, standings, settings } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      await standings.endPastPeriods(transaction);
      const titles = (await readLeniently(this.#deps, titlesRecord.at(scopeId))) ?? [];
      const date = localDates((await settings.of(scopeId)).timeZone)(Date.now() - GRACE_MS);
      return titles
        .filter(({ end }) => end <= date)
        .sort((a, b) => b.end - a.end || a.start - b.start);
    });
  }

  /** Adds the champions' newest names. */
  named(scopeId: string, titles: readonly Title[]): Promise<NamedTitle[]> {
    return Promise.all(
      titles.map(async (title) => {
        const unnamed = title.ids.map((id) => ({ id, name: "" }));
        const members = await this.#deps.standings.withNewestNames(scopeId, unnamed);
        return { ...title, names: members.map(({ name }) => name) };
      }),
    );
  }

  /** When the next week's champion will be known. */
  async nextWeekDecidedAt(scopeId: string): Promise<number> {
    const dateAt = localDates((await this.#deps.settings.of(scopeId)).timeZone);
    return endOfDate(spanOf("week", dateAt(Date.now() - GRACE_MS)).end - 1, dateAt) + GRACE_MS;
  }

  async scopesWithRole(): Promise<string[]> {
    return (await this.#deps.store.list({ kind: roleRecord.kind })).map(({ scopeId }) => scopeId);
  }

  /** Waits for any change that is being saved. */
  roleState(scopeId: string): Promise<RoleState | undefined | null> {
    const read = (): Promise<RoleState | undefined | null> =>
      readLeniently(this.#deps, roleRecord.at(scopeId));
    return this.#deps.transactions.run(scopeId, read);
  }

  /** Has the role handed out afresh, since the setting or the standings have changed. */
  async reviewRole(transaction: Transaction): Promise<void> {
    const slot = roleRecord.at(transaction.scopeId);
    const state = await readLeniently(this.#deps, slot);
    transaction.add([put(slot, { grants: state?.grants ?? [], doneFor: null })]);
    this.emit("roleChanged", transaction.scopeId);
  }

  /** Call before giving the role, so that a crash cannot strand it. False if they are forgotten. */
  noteGiving(scopeId: string, grant: Grant): Promise<boolean> {
    return this.#deps.transactions.run(scopeId, async (transaction) => {
      const titles = await readLeniently(this.#deps, titlesRecord.at(scopeId));
      if (!titles?.some(({ ids }) => ids.includes(grant.memberId))) return false;
      await this.#changeRoleState(transaction, ({ grants }) => ({
        grants: [...without(grants, grant), grant],
      }));
      return true;
    });
  }

  noteTaken(scopeId: string, grant: Grant): Promise<void> {
    return this.#deps.transactions.run(scopeId, (transaction) =>
      this.#changeRoleState(transaction, ({ grants }) => ({ grants: without(grants, grant) })),
    );
  }

  noteDone(scopeId: string, doneFor: string): Promise<void> {
    return this.#deps.transactions.run(scopeId, (transaction) =>
      this.#changeRoleState(transaction, () => ({ doneFor })),
    );
  }

  forget(transaction: Transaction, memberId: string): Promise<void> {
    return this.#changeRoleState(transaction, ({ grants }) => ({
      grants: grants.filter((grant) => grant.memberId !== memberId),
    }));
  }

  async #changeRoleState(
    transaction: Transaction,
    change: (state: RoleState) => Partial<RoleState>,
  ): Promise<void> {
    const slot = roleRecord.at(transaction.scopeId);
    const before = await readLeniently(this.#deps, slot);
    if (!before) return;
    const state = { ...before, ...change(before) };
    const { championRoleId } = await this.#deps.settings.of(transaction.scopeId);
    transaction.add([championRoleId || state.grants.length > 0 ? put(slot, state) : remove(slot)]);
  }
}

function without(grants: readonly Grant[], { memberId, roleId }: Grant): Grant[] {
  return grants.filter((grant) => grant.memberId !== memberId || grant.roleId !== roleId);
}
