import { wroteAnyPuzzle } from "../../engine/authors.ts";
import { Refused } from "../../language/message.ts";
import type { Library } from "../../packs/library.ts";
import type { Transactions } from "../../store/transaction.ts";
import { type Place, privatePlaceOf } from "../request.ts";
import type { Command } from "./commands.ts";
import type { HostDrafts } from "./host-drafts.ts";
import { hostOf, isOver, isSeated, type Match } from "./match.ts";
import { withoutMember } from "./moderation.ts";
import type { Rematches } from "./rematches.ts";
import type { LiveMatch, MatchRepository } from "./repository.ts";

interface Dependencies {
  dispatch(command: Command): Promise<unknown>;
  /** Tells the subscribers that a match has been changed without a command. */
  refresh(live: LiveMatch): void;
  repository: MatchRepository;
  transactions: Transactions;
  library: Library;
  rematches: Rematches;
  hostDrafts: HostDrafts;
}

/** Deletes what the matches hold about a member, a channel or a whole server. */
export class MatchDeletion {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** Takes a member out of every game in the server, and their id and name out of its records. */
  async forgetMember(scopeId: string, memberId: string): Promise<void> {
    const { dispatch, refresh, repository, transactions, rematches, hostDrafts } = this.#deps;
    for (const live of await repository.allInServer(scopeId)) {
      if (!mentions(live.match, memberId)) continue;
      const { place, match } = live;
      if (place.channelId === privatePlaceOf(scopeId, memberId).channelId) {
        await this.#delete([live], []);
        continue;
      }
      if (!isOver(match) && (isSeated(match, memberId) || hostOf(match.config)?.id === memberId)) {
        // It is refused if they have left meanwhile, or the game has ended.
        await dispatch({ place, type: "forget", memberId }).catch((error: unknown) => {
          if (!(error instanceof Refused)) throw error;
        });
      }
      if (!mentions(live.match, memberId)) continue;
      await repository.withLock(place, (lock) =>
        lock.amend(live, withoutMember(live.match, memberId)),
      );
      refresh(live);
    }
    await transactions.run(scopeId, async (transaction) => {
      hostDrafts.forget(transaction, memberId);
      await rematches.forgetMember(transaction, memberId);
    });
  }

  /** Deletes the match in a channel, and those in its threads. A host keeps their puzzles. */
  async forgetChannel({ scopeId, channelId }: Place): Promise<void> {
    const { repository, transactions, library, rematches, hostDrafts } = this.#deps;
    const deleted = (await repository.allInServer(scopeId)).filter(
      ({ place, match }) => place.channelId === channelId || match.parentId === channelId,
    );
    for (const { match } of deleted) {
      if (isOver(match)) continue;
      await transactions.run(scopeId, (transaction) => hostDrafts.keepUnplayed(transaction, match));
    }
    const unreadable = repository.unreadableIn(scopeId).filter((it) => it.channelId === channelId);
    await this.#delete(deleted, unreadable);
    if (deleted.length + unreadable.length > 0) await library.sweep(scopeId);
    await transactions.run(scopeId, (transaction) =>
      rematches.forgetChannel(transaction, channelId),
    );
  }

  async forgetServer(scopeId: string): Promise<void> {
    const { repository } = this.#deps;
    await this.#delete(await repository.allInServer(scopeId), repository.unreadableIn(scopeId));
  }

  async #delete(matches: readonly LiveMatch[], unreadable: readonly Place[]): Promise<void> {
    const { repository } = this.#deps;
    await Promise.all([
      ...matches.map((live) =>
        isOver(live.match)
          ? repository.deleteFinished(live)
          : repository.deleteUnfinished(live.place),
      ),
      ...unreadable.map((place) => repository.deleteUnfinished(place)),
    ]);
  }
}

function mentions(match: Match, memberId: string): boolean {
  const isCredited = match.game !== null && wroteAnyPuzzle(match.game, memberId);
  return isCredited || JSON.stringify(match).includes(JSON.stringify(memberId));
}
