interface Dated {
  id: string;
  lastActivityAt: string;
}

/** The server's order. A Date would lose its microseconds, so the times are compared as text. */
export function latestFirst(a: Dated, b: Dated): number {
  // Trailing zeros are left out of a time, and with its closing Z "…:01Z" would sort after "…:01.5Z".
  return compare(b.lastActivityAt.slice(0, -1), a.lastActivityAt.slice(0, -1)) || compare(b.id, a.id);
}

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
