/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

export const url = (process.env.THOUGHTLINE_URL || "http://127.0.0.1:8080").replace(/\/+$/, "");
if (!/^https?:\/\//.test(url) || !URL.canParse(url)) fail("THOUGHTLINE_URL must be the server's address, such as http://127.0.0.1:8080");

const token = process.env.THOUGHTLINE_TOKEN?.trim();
if (!token) fail("Set THOUGHTLINE_TOKEN first: export THOUGHTLINE_TOKEN=$(bin/thoughtline token --user local)");

export const authorization = `Bearer ${token}`;

export const unreachable = `No Thoughtline server answers at ${url}. Start one with "make run", or set THOUGHTLINE_URL.`;
