import type { Refusal } from "../../protocol.ts";

/**
 * Asks the party's server for something, with a POST if there is a `body`. Gives null if no answer
 * came, in which case the page is already saying that it is reconnecting.
 */
export async function ask<Answer>(
  action: string,
  query: Record<string, string>,
  body?: BodyInit,
): Promise<Answer | Refusal | null> {
  const address = `${location.pathname}/${action}?${new URLSearchParams(query)}`;
  try {
    const response = await fetch(address, body === undefined ? {} : { method: "POST", body });
    return await response.json();
  } catch {
    return null;
  }
}

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === "object" && answer !== null && "problem" in answer;
}
