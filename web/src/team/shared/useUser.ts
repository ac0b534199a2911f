import { query } from "../../api/client";
import { errorCode } from "../../api/errors";
import { TeamUserByIdDocument, type TeamUserFragment } from "../../api/generated/graphql";
import { useLoad, type Load } from "./useLoad";

/** Loads a user. The data is null if no user has the id, as after an erasure. */
export function useUser(id: string | undefined): Load<TeamUserFragment | null> {
  const user = useLoad(
    async (options) => {
      if (!id) return null;
      try {
        const { node } = await query(TeamUserByIdDocument, { id }, options);
        return node?.__typename === "User" ? node : null;
      } catch (error) {
        if (["NOT_FOUND", "BAD_INPUT"].includes(errorCode(error))) return null;
        throw error;
      }
    },
    [id],
  );
  return user.outdated ? {} : user;
}
