const MOST_RESULTS = 1000;

/** `compute`, with its recent results kept. `keyOf` must cover all that a result depends on. */
export function remembered<Args extends unknown[], Result>(
  keyOf: (...args: Args) => string,
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = keyOf(...args);
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= MOST_RESULTS) results.clear();
      result = compute(...args);
      results.set(key, result);
    }
    return result;
  };
}
