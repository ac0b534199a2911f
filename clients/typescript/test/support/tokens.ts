import { createHmac } from "node:crypto";

/** The `--jwt-secret` of every test server. */
export const secret = "a-secret-for-tests-that-is-long-enough";

export interface TokenOptions {
  /** The token's lifetime. A negative value creates an expired token. */
  seconds?: number;
  readOnly?: boolean;
}

export function signToken(user: string, { seconds = 3600, readOnly = false }: TokenOptions = {}) {
  const claims = {
    sub: user,
    exp: Math.ceil(Date.now() / 1000) + seconds,
    ...(readOnly && { scope: "thoughtline:read" }),
  };
  const signed = [{ alg: "HS256", typ: "JWT" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}
