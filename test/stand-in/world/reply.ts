import type { LoggedRequest } from "../rest/request.ts";
import type { Choice } from "../rules/commands.ts";
import type { Modal } from "../rules/components.ts";
import type { Interaction } from "./interaction.ts";
import type { Message } from "./message.ts";

/** What the bot did about one interaction. */
export class Reply {
  /** False only if a fault or an outage prevented the answer; otherwise the action throws. */
  answered = false;
  /** The callback type: 4 message, 5 deferred, 6 silently deferred, 7 update, 8 choices, 9 modal. */
  type: number | undefined;
  latencyMs: number | undefined;
  modal: Modal | undefined;
  choices: Choice[] = [];
  /** Requests with its token, and others about its channel while the action was pending. */
  readonly requests: LoggedRequest[] = [];
  readonly #written = new Map<string, Message>();
  readonly #interaction: Interaction;

  constructor(interaction: Interaction) {
    this.#interaction = interaction;
  }

  get token() {
    return this.#interaction.token;
  }

  get deferred() {
    return this.type === 5 || this.type === 6;
  }

  /** The messages that its token made or edited, each as that token last left it. */
  get messages() {
    return [...this.#written.values()];
  }

  get message() {
    return this.messages[0];
  }

  get text() {
    return this.messages.map((message) => message.text).join("\n");
  }

  /** It said something, and only the member can see any of it. */
  get private() {
    return this.#written.size > 0 && this.messages.every((message) => message.private);
  }

  get pings() {
    return this.messages.flatMap((it) => (it.origin?.id === this.#interaction.id ? it.pings : []));
  }

  /** Submits the modal that it opened, with one answer for each text input. */
  async submit(...answers: string[]): Promise<Reply> {
    if (!this.modal) throw new Error(`No modal was opened. The answer was: ${this.text}`);
    return this.#interaction.member.submit(this.modal, answers, this.#interaction.source);
  }

  expireToken() {
    this.#interaction.expiresAt = 0;
  }

  record(message: Message) {
    this.#written.set(message.id, message);
    return message;
  }

  wrote(messageId: string) {
    return this.#written.has(messageId);
  }
}
