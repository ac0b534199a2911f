// Parses JSON without changing it. The server keeps every digit and the order of keys, while `JSON.parse` rounds a
// 64-bit id, reads 10.50 as 10.5, and moves a key such as "2024" to the front.

const { rawJSON, isRawJSON } = JSON as { rawJSON?: (text: string) => object; isRawJSON?: (value: unknown) => boolean };

type Fields = Record<string, unknown>;
export type Reviver = (key: string, value: unknown, context?: { source?: string }) => unknown;

export const isJsonNumber = (value: unknown) => typeof value === "number" || Boolean(isRawJSON?.(value));

export const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isJsonNumber(value);

/**
 * A reviver that keeps a number as raw JSON if JavaScript would spell it differently. `JSON.stringify` writes raw JSON
 * out unchanged. Browsers without `JSON.rawJSON` still change the number.
 */
export const keepSpelling: Reviver = (_key, value, { source } = {}) =>
  typeof value === "number" && source && rawJSON && String(value) !== source ? rawJSON(source) : value;

/** For each object or list, the raw JSON of those numbers in it that parsing changed. */
const spellings = new WeakMap<object, Map<string, unknown>>();

/**
 * The reviver for the API's responses. It keeps the spelling of what tools and clients stored, and leaves the schema's
 * own Float fields as numbers. A reviver meets a number before the field that holds it, so the spelling is put back later.
 */
export function reviveResponse(this: Fields, key: string, value: unknown, context?: { source?: string }) {
  const spelled = keepSpelling(key, value, context);
  if (typeof value === "number" && spelled !== value)
    spellings.set(this, (spellings.get(this) ?? new Map<string, unknown>()).set(key, spelled));
  const type = this.__typename;
  if ((type === "ToolCall" && (key === "input" || key === "output")) || (type === "DataPart" && key === "data"))
    return respell(this, key, () => true);
  // The app calculates with some numbers in metadata, so only those that would be rounded become raw.
  return key === "metadata" ? respell(this, key, (raw) => /\d{16}/.test(JSON.stringify(raw).replace(".", ""))) : value;
}

function respell(holder: Fields, key: string, isWanted: (raw: unknown) => boolean): unknown {
  const value = holder[key];
  if (typeof value === "number") {
    const raw = spellings.get(holder)?.get(key);
    return raw && isWanted(raw) ? raw : value;
  }
  if (Array.isArray(value) || isRecord(value)) {
    const fields = value as Fields;
    for (const name of Object.keys(fields)) fields[name] = respell(fields, name, isWanted);
  }
  return value;
}

// A NUL before such a key keeps it in its place during parsing. Keys that already look like that get one more.
const numericKey = /([{,]\s*")(?=(?:\\u0000)*\d+"\s*:)/g;
const isMarked = (key: string) => /^\0+\d+$/.test(key);

/** Parses JSON, and keeps both the spelling of its numbers and the order of its keys. */
export function parseJson(text: string, revive: Reviver = keepSpelling): unknown {
  const marked = text.replace(numericKey, "$1\\u0000");
  // A reviver is slow, so it is used only when it may change something.
  if (marked === text) return JSON.parse(text, /\d[.eE]|\d{16}|-0/.test(text) ? revive : undefined);
  return JSON.parse(marked, (key: string, value: unknown, context?: { source?: string }) =>
    isRecord(value) && Object.keys(value).some(isMarked) ? withoutMarks(value) : revive(key, value, context),
  );
}

/** Only a proxy can list a key that looks like a number after another key. */
function withoutMarks(fields: Fields): Fields {
  const entries = Object.entries(fields).map(([key, value]) => [isMarked(key) ? key.slice(1) : key, value] as const);
  const keys = [...new Set(entries.map(([key]) => key))];
  return new Proxy(Object.fromEntries(entries), { ownKeys: () => keys });
}

/** Whether `JSON.parse` may have changed the order of some keys in this value. */
export function mayBeReordered(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(mayBeReordered);
  if (!isRecord(value)) return false;
  const [first = "", second] = Object.keys(value);
  return (second !== undefined && /^\d+$/.test(first)) || Object.values(value).some(mayBeReordered);
}
