// Parses JSON without rounding numbers. The server keeps every digit, and a 64-bit id in a tool's result has more
// digits than a JavaScript number can hold.

const { rawJSON, isRawJSON } = JSON as { rawJSON?: (text: string) => object; isRawJSON?: (value: unknown) => boolean };

/**
 * A JSON reviver that keeps a number as raw JSON if parsing would round it. `JSON.stringify` writes raw JSON out
 * unchanged. Browsers without `JSON.rawJSON` still round the number.
 */
export function preserveLargeNumbers(_key: string, value: unknown, { source }: { source?: string } = {}) {
  const losesPrecision =
    typeof value === "number" && source && /^-?[\d.]{16,}$/.test(source) && String(value) !== source;
  return losesPrecision && rawJSON ? rawJSON(source) : value;
}

/** Parses JSON. A reviver is slow, so it is used only when the text may contain a long number. */
export const parseJson = (text: string): unknown =>
  JSON.parse(text, /[:,[]\s*-?[\d.]{16}/.test(text) ? preserveLargeNumbers : undefined);

export const isJsonNumber = (value: unknown) => typeof value === "number" || Boolean(isRawJSON?.(value));
