// The server keeps every digit of a number, and a 64-bit id in a tool's result has more than a JavaScript number holds.

const { rawJSON, isRawJSON } = JSON as { rawJSON?: (text: string) => object; isRawJSON?: (value: unknown) => boolean };

/** A reviver that keeps such a number as raw JSON, which `JSON.stringify` writes out unchanged. Older browsers round it. */
export function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}) {
  const rounded = typeof value === "number" && source && /^-?[\d.]{16,}$/.test(source) && String(value) !== source;
  return rounded && rawJSON ? rawJSON(source) : value;
}

/** A reviver is slow, so it is used only where it may be needed. */
export const parseJson = (text: string): unknown => JSON.parse(text, /[:,[]\s*-?[\d.]{16}/.test(text) ? keepDigits : undefined);

export const isJsonNumber = (value: unknown) => typeof value === "number" || Boolean(isRawJSON?.(value));
