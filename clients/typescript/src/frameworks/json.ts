export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Copies a value as it would arrive over the network. */
export const copyAsJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Key order counts, because a prompt is built from these values. */
export const isIdentical = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

export const byteLength = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;

/** The most that an adapter puts into one `metadata`. The server's default limit is 256 KiB. */
export const maxMetadataBytes = 200_000;
