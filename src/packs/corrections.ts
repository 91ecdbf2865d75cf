/**
 * Bundled phrases that have changed since a release had them: for each pack, the released phrase
 * and the one now on its line, both in capitals. A server's dropped puzzles are stored by phrase,
 * so without an entry here a corrected one would come back.
 */
export const CORRECTED_PHRASES: Readonly<Record<string, Readonly<Record<string, string>>>> = {};
