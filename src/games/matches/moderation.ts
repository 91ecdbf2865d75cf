import { hash } from "node:crypto";
import { isKicked } from "../../engine/identity.ts";
import { MODES } from "../../engine/modes/index.ts";
import { refused } from "../../language/message.ts";
import { SECOND } from "../../support/time.ts";
import { applyOrRefuse } from "../apply-or-refuse.ts";
import { hasModeratorRights, type Request } from "../request.ts";
import { applyToGame } from "./apply-to-game.ts";
import type { Transition } from "./commands.ts";
import { closeLobby, removeFromLobby, stayInLobby } from "./lobby.ts";
import { hostOf, isSeated, type Match } from "./match.ts";

// What hosts and moderators can do to a match, and how a member is erased from one.

/** Two people who skip within this time both meant the same puzzle. */
const SAME_SKIP_MS = 2 * SECOND;

function mayModerate({ config }: Match, request: Request): boolean {
  return hasModeratorRights(request) || hostOf(config)?.id === request.member.id;
}

export function mayStop(match: Match, request: Request): boolean {
  return mayModerate(match, request) || isOwnGame(match, request.member.id);
}

/** A host owns their game. So does Together's starter, since stopping it spoils no result. */
function isOwnGame({ config, game }: Match, memberId: string): boolean {
  if (config.starter.id !== memberId || (game && isKicked(game, memberId))) return false;
  return hostOf(config) !== null || MODES[config.mode].ranksEachPuzzle;
}

export function isInCharge({ config }: Match, { member, isModerator }: Request): boolean {
  return isModerator === true || config.starter.id === member.id;
}

export function skip(
  match: Match,
  command: Request & { seenRevision?: number },
  now: number,
): Transition {
  if (!mayModerate(match, command)) throw refused("match.cannotSkip");
  const { log, lastSkip } = match;
  const { member, seenRevision = match.revision } = command;
  const by = hashOf(match, member.id);
  const isUnseenPuzzle = log.some(
    ({ revision, events }) =>
      revision > seenRevision && events.some(({ type }) => type === "dealt"),
  );
  const isJustSkipped = lastSkip !== null && lastSkip.by !== by && now - lastSkip.at < SAME_SKIP_MS;
  if (isUnseenPuzzle || isJustSkipped) throw refused("match.justDealt");
  return applyToGame({ ...match, lastSkip: { at: now, by } }, { type: "skip" });
}

/** Resuming resets the clock, since players cannot know when it will happen. */
export function setPaused(match: Match, request: Request, isPaused: boolean): Transition {
  if (!mayModerate(match, request)) throw refused("pause.notAllowed");
  if (!match.game) throw refused("match.notBegun");
  if (match.isPaused === isPaused) throw refused(isPaused ? "pause.already" : "pause.notPaused");
  const transition = { match: { ...match, isPaused }, events: [], keepsControls: true };
  return isPaused ? transition : { ...transition, pings: "mover" };
}

export function stop(match: Match, memberId: string): Transition {
  const isOwn = isOwnGame(match, memberId);
  if (!match.game) return closeLobby(match, isOwn ? "cancelled" : "stopped");
  return isOwn
    ? applyToGame(match, { type: "callOff", playerId: memberId })
    : applyToGame(match, { type: "end", ending: "stopped" });
}

export function kick(match: Match, request: Request, memberId: string): Transition {
  if (!mayModerate(match, request)) throw refused("kick.notAllowed");
  if (memberId === request.member.id) throw refused("kick.self");
  if (memberId === hostOf(match.config)?.id) throw refused("kick.host");
  if (isBanned(match, memberId)) throw refused("rule.alreadyKicked");
  if (match.game) return applyToGame(match, { type: "kick", playerId: memberId });
  const withBan = { ...match, banned: [...match.banned, hashOf(match, memberId)] };
  return isSeated(match, memberId)
    ? removeFromLobby(withBan, memberId, "kicked")
    : stayInLobby(withBan, { type: "keptOut" });
}

export function refuseIfBanned(match: Match, { member }: Request): void {
  if (isBanned(match, member.id)) throw refused("kick.banned");
}

function isBanned(match: Match, memberId: string): boolean {
  return match.banned.length > 0 && match.banned.includes(hashOf(match, memberId));
}

/** Recognises a member within one match, without keeping their id. */
function hashOf(match: Match, memberId: string): string {
  return hash("sha256", `${match.id}:${memberId}`, "base64url").slice(0, 16);
}

/** A host's game ends, and a player leaves. */
export function forget(match: Match, memberId: string): Transition {
  let transition: Transition;
  if (hostOf(match.config)?.id === memberId) transition = stop(match, memberId);
  else if (match.game) transition = applyToGame(match, { type: "forget", playerId: memberId });
  else transition = removeFromLobby(match, memberId, "left");
  return { ...transition, match: withoutMember(transition.match, memberId) };
}

/** The match with a member's id and name erased. They must already have left. */
export function withoutMember(match: Match, memberId: string): Match {
  const { config, game, lobbyEvent, ping, waiting } = match;
  const erased = <T extends { id: string }>(person: T): T =>
    person.id === memberId ? { ...person, id: "", name: "" } : person;
  const called = ping.called && {
    ...ping.called,
    ids: ping.called.ids.filter((id) => id !== memberId),
  };
  return {
    ...match,
    config: { ...config, starter: erased(config.starter) },
    waiting: waiting.map(erased),
    ranks: match.ranks.filter(({ id }) => id !== memberId),
    game: game && applyOrRefuse(game, { type: "forget", playerId: memberId }).game,
    lobbyEvent:
      lobbyEvent && "player" in lobbyEvent
        ? { ...lobbyEvent, player: erased(lobbyEvent.player) }
        : lobbyEvent,
    ping: { ...ping, called },
  };
}
