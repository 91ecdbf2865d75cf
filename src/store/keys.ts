export interface RecordKey {
  key: string;
  scopeId: string;
  kind: string;
  parts: string[];
}

/** Written and removed by the health check. It has no colon, so it is nobody's record. */
export const PROBE_KEY = "health-probe";

/** Escapes the separator, so that different segments never make the same key. */
export function escapeSegment(segment: string): string {
  return /[%:]/.test(segment) ? segment.replace(/[%:]/g, encodeURIComponent) : segment;
}

function unescapeSegment(segment: string): string {
  return segment.replace(/%25|%3A/g, decodeURIComponent);
}

export function joinKey(segments: readonly string[]): string {
  return segments.map(escapeSegment).join(":");
}

export function splitKey(key: string): RecordKey | undefined {
  const segments = key.includes("%") ? key.split(":").map(unescapeSegment) : key.split(":");
  const [scopeId, kind] = segments;
  if (scopeId === undefined || kind === undefined) return undefined;
  return { key, scopeId, kind, parts: segments.slice(2) };
}
