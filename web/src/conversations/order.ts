interface HasActivityTime {
  id: string;
  lastActivityAt: string;
}

/**
 * Sorts conversations as the server does, latest activity first. The times are compared as strings, because a Date
 * would lose their microseconds.
 */
export function compareByLatestActivity(a: HasActivityTime, b: HasActivityTime): number {
  // Times omit trailing zeros, so the final Z is removed. Otherwise "…:01Z" would sort after "…:01.5Z".
  return compare(b.lastActivityAt.slice(0, -1), a.lastActivityAt.slice(0, -1)) || compare(b.id, a.id);
}

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
