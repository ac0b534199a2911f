// An item's template is the item with null in place of each value that a real part holds.
import { isObject, type JsonObject } from "../frameworks/json.js";

export type Path = (string | number)[];

/** Puts null in place of each occurrence of a value, and returns where they were. Providers often repeat a text in `providerData`. */
export function takeOut(template: JsonObject, value: unknown): Path[] {
  // An empty or missing value saves nothing.
  if (value == null || value === "") return [];
  return replaceAll(
    template,
    (found) => found === value,
    () => null,
  );
}

/** Puts base64 in place of each array of bytes, which JSON cannot hold. */
export const encodeBytes = (template: JsonObject) =>
  replaceAll(
    template,
    (found) => found instanceof Uint8Array,
    (bytes) => Buffer.from(bytes as Uint8Array).toString("base64"),
  );

export function decodeBytes(item: JsonObject, paths: Path[] = []) {
  for (const path of paths) change(item, path, (base64) => new Uint8Array(Buffer.from(base64 as string, "base64")));
}

export function putBack(item: JsonObject, paths: Path[] = [], value: unknown) {
  for (const path of paths) change(item, path, () => value);
}

/** Paths are read from stored metadata, so only own keys are followed. */
function change(item: JsonObject, path: Path, replace: (old: unknown) => unknown) {
  let holder = item;
  for (const [depth, key] of path.entries()) {
    if (typeof holder !== "object" || holder === null || !Object.hasOwn(holder, key)) return;
    if (depth === path.length - 1) holder[key] = replace(holder[key]);
    else holder = holder[key] as JsonObject;
  }
}

function replaceAll(
  holder: JsonObject,
  matches: (value: unknown) => boolean,
  replace: (value: unknown) => unknown,
  path: Path = [],
): Path[] {
  return Object.entries(holder).flatMap(([name, value]) => {
    const key = Array.isArray(holder) ? Number(name) : name;
    if (!matches(value))
      return isObject(value) || Array.isArray(value)
        ? replaceAll(value as JsonObject, matches, replace, [...path, key])
        : [];
    holder[key] = replace(value);
    return [[...path, key]];
  });
}
