/** The value that `share` of them do not exceed. */
export function percentile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

/** Times in milliseconds, as the columns of a table. */
export function spread(times: number[]) {
  const at = (share: number) => Math.round(percentile(times, share));
  return { "median ms": at(0.5), "95% ms": at(0.95), "slowest ms": at(1) };
}

export const megabytes = (bytes: number) => Math.round(bytes / 1024 / 1024);

export const secondsSince = (instant: number) => ((performance.now() - instant) / 1000).toFixed(2);
