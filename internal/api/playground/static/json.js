// These functions format JSON as text, because JSON.parse would round numbers with more than 15 digits.

const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s{}[\],:"]+/g;

/**
 * Returns the value of one top-level key of a JSON object, with indentation.
 * @param {string} text
 * @param {string} key
 */
export function formatMember(text, key) {
  let formatted = "";
  let depth = 0;
  let previous = "";
  let inside = false;
  const newline = () => "\n" + "  ".repeat(Math.max(depth - 1, 0));
  for (const [token] of text.matchAll(tokens)) {
    const opens = token === "{" || token === "[";
    const closes = token === "}" || token === "]";
    if (inside && depth === 1 && (closes || token === ",")) break;
    depth += Number(opens) - Number(closes);
    if (!inside) inside = depth === 1 && token === ":" && previous === JSON.stringify(key);
    else if (opens || token === ",") formatted += token + newline();
    else if (closes) formatted += newline() + token;
    else formatted += token === ":" ? ": " : token;
    previous = token;
  }
  return formatted;
}

/**
 * Returns an error message if the text is not valid as an operation's variables, and "" otherwise.
 * @param {string} text
 */
export function validateVariables(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && !Array.isArray(value) ? "" : "The variables must be a JSON object.";
  } catch (error) {
    return `The variables are not valid JSON: ${error instanceof Error ? error.message : error}`;
  }
}
