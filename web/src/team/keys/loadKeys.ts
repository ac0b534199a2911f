import { query } from "../../api/client";
import {
  TeamKeysDocument,
  TeamKeysOfUserDocument,
  type TeamKeyFragment,
  type TeamKeyHolderFragment,
  type TeamKeysQuery,
} from "../../api/generated/graphql";

export type Key = TeamKeyFragment & { user: TeamKeyHolderFragment };

/** Lists one user's keys, or everyone's, newest first. */
export async function loadKeys(userId: string | undefined, options: { signal: AbortSignal }): Promise<Key[]> {
  const keys: Key[] = [];
  const add = (user: TeamKeyHolderFragment) => user.apiKeys?.forEach((key) => keys.push({ ...key, user }));
  if (userId) {
    const { node } = await query(TeamKeysOfUserDocument, { id: userId }, options);
    if (node?.__typename === "User") add(node);
  } else {
    // The API lists keys only under their users.
    let page: TeamKeysQuery["users"] | undefined;
    do {
      page = (await query(TeamKeysDocument, { after: page?.pageInfo.endCursor }, options)).users;
      page.nodes.forEach(add);
    } while (page.pageInfo.hasNextPage);
  }
  return keys.sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
}
