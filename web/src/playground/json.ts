import { keepSpelling, parseJson, type Reviver } from "../api/json";

/**
 * Keeps a response's numbers as they are spelled. GraphiQL's table view would show raw JSON as "Object {1}", but it
 * calls `toString` on a function, and its JSON view calls `toJSON`.
 */
export const reviveForDisplay: Reviver = (key, value, context) => {
  const raw = keepSpelling(key, value, context);
  return raw === value ? value : Object.assign(() => {}, { toJSON: () => raw, toString: () => context?.source });
};

/** Reads the variables editor's text, which GraphiQL has checked but would round. It may have comments and last commas. */
export function parseVariables(text: string) {
  const keepString = (_match: string, string = "") => string;
  const json = text
    .replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\/\/.*|\/\*[^]*?\*\//g, keepString)
    .replace(/("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[}\]])/g, keepString);
  return parseJson(json) as Record<string, unknown>;
}
