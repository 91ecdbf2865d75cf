import type { Grant } from "../../games/champions/champions.ts";
import type { Services } from "../../games/services.ts";
import type { Log } from "../../support/log.ts";
import { HOUR } from "../../support/time.ts";
import { type Agenda, type Job, NEVER, PRIORITY } from "./agenda.ts";
import { championRoleProblem, mayManage } from "./role-checks.ts";
import { succeeds } from "./schedule-sender.ts";
import { LAYOUT_REQUESTS, type ServerApi } from "./server-api.ts";
import type { ServerLayout } from "./server-layout.ts";

/** A change to a role is heard of at once. This is for what Discord does not announce. */
const RETRY_MS = 6 * HOUR;

interface Dependencies extends Pick<Services, "champions" | "settings"> {
  agenda: Agenda;
  servers: ServerApi;
  log: Log;
}

/** Moves the champion's role to the latest week's champions. */
export class ChampionRole implements Job {
  readonly priority = PRIORITY.role;
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  async run(serverId: string): Promise<number> {
    const { champions, settings, servers, agenda } = this.#deps;
    const state = await champions.roleState(serverId);
    if (!state) return NEVER;
    const nextWeekAt = await champions.nextWeekDecidedAt(serverId);
    const { championRoleId: roleId } = await settings.of(serverId);
    const title = (await champions.titles(serverId)).find(({ period }) => period === "week");
    const goal = `${roleId}:${title?.start}`;
    const wanted = roleId ? (title?.ids ?? []).map((memberId) => ({ memberId, roleId })) : [];
    const toTake = state.grants.filter(
      (grant) => grant.roleId !== roleId || !title?.ids.includes(grant.memberId),
    );
    const toGive = state.doneFor === goal ? [] : wanted;

    if (toTake.length + toGive.length > 0) {
      await agenda.waitToRequest(LAYOUT_REQUESTS);
      const layout = await servers.layoutOf(serverId);
      const results: boolean[] = [];
      for (const grant of toTake) results.push(await this.#take(serverId, grant, layout));
      for (const grant of toGive) results.push(await this.#give(serverId, grant, layout));
      if (results.includes(false)) return Math.min(nextWeekAt, Date.now() + RETRY_MS);
    }
    if (state.doneFor !== goal || !roleId) await champions.noteDone(serverId, goal);
    return roleId ? nextWeekAt : NEVER;
  }

  /** For a member who is about to be forgotten, after which the role could not be taken back. */
  async takeFrom(serverId: string, memberId: string): Promise<void> {
    const { champions, servers, log } = this.#deps;
    const grants = (await champions.roleState(serverId))?.grants ?? [];
    for (const grant of grants.filter((it) => it.memberId === memberId)) {
      await servers.takeRole(serverId, grant).catch((error: unknown) => {
        log.warn({ error, serverId }, "A forgotten member keeps the champion's role");
      });
    }
  }

  /** Whether that is done with. The layout is checked first, since refusals count towards a ban. */
  async #take(serverId: string, grant: Grant, layout: ServerLayout): Promise<boolean> {
    const { champions, servers, agenda } = this.#deps;
    const role = layout.role(grant.roleId);
    if (role) {
      if (!mayManage(layout, role)) return false;
      await agenda.waitToRequest();
      if (!(await succeeds(servers.takeRole(serverId, grant)))) return false;
    }
    await champions.noteTaken(serverId, grant);
    return true;
  }

  /** A champion who has left gets nothing. One who has the role from someone else keeps it for good. */
  async #give(serverId: string, grant: Grant, layout: ServerLayout): Promise<boolean> {
    const { champions, servers, agenda } = this.#deps;
    if (championRoleProblem(layout, grant.roleId)) return false;
    await agenda.waitToRequest();
    const roles = await servers.rolesOf(serverId, grant.memberId);
    if (!roles || roles.includes(grant.roleId)) return true;
    if (!(await champions.noteGiving(serverId, grant))) return true;
    await agenda.waitToRequest();
    return succeeds(servers.giveRole(serverId, grant));
  }
}
