/** The message of any thrown value. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Connecting to a name with several addresses fails with one error for each, and no message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error.message;
}
