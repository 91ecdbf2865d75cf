/** A problem that the person running `wof` can fix. It is printed as is, with no stack trace. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}
