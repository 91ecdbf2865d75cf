const ERRORS = {
  noSuchRoute: [404, 0, "404: Not Found"],
  unauthorized: [401, 0, "401: Unauthorized"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownServer: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownRole: [404, 10011, "Unknown Role"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAnswered: [400, 40060, "Interaction has already been acknowledged."],
  followUpsSpent: [400, 40094, "This interaction has hit the maximum number of follow up messages"],
  noAccess: [403, 50001, "Missing Access"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  noPermission: [403, 50013, "Missing Permissions"],
  expiredToken: [401, 50027, "Invalid Webhook Token"],
  invalidBody: [400, 50035, "Invalid Form Body"],
  threadArchived: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
  ],
  threadLocked: [403, 160005, "Thread is locked"],
} as const;

/** An error response. With `mistake` it is the bot's own fault, and is recorded as a violation. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly mistake: string | undefined;

  constructor(kind: keyof typeof ERRORS, mistake?: string) {
    const [status, code, message] = ERRORS[kind];
    super(message);
    this.status = status;
    this.code = code;
    this.mistake = mistake;
  }
}
