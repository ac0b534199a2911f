export interface TreeRow<Session> {
  session: Session;
  /** The number of the session's ancestors that are in the tree. */
  depth: number;
}

/**
 * Puts each sub-agent's session under its parent, oldest first. A session whose parent is not among them is a root,
 * and the roots keep their order.
 */
export function arrangeAsTree<Session extends { id: string; createdAt: string; parent?: { id: string } | null }>(
  sessions: Session[],
): TreeRow<Session>[] {
  const children = new Map<string, Session[]>(sessions.map(({ id }) => [id, []]));
  const roots: Session[] = [];
  for (const session of sessions) ((session.parent && children.get(session.parent.id)) ?? roots).push(session);
  const rowsOf = (session: Session, depth: number): TreeRow<Session>[] => [
    { session, depth },
    ...children
      .get(session.id)!
      .sort(oldestFirst)
      .flatMap((child) => rowsOf(child, depth + 1)),
  ];
  return roots.flatMap((root) => rowsOf(root, 0));
}

export const oldestFirst = (a: { id: string; createdAt: string }, b: { id: string; createdAt: string }) =>
  Date.parse(a.createdAt) - Date.parse(b.createdAt) || (a.id < b.id ? -1 : 1);
