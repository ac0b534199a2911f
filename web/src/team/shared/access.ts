import { createContext, use } from "react";
import { query } from "../../api/client";
import { TeamAccessDocument, type UserRole } from "../../api/generated/graphql";
import { Store, useStore } from "../../api/store";
import { useViewer } from "../../api/viewer";
import { useLoad } from "./useLoad";

interface Access {
  viewerId: string;
  role: UserRole;
  canWrite: boolean;
  /** Whether the user may change users and create keys. */
  canManage: boolean;
}

export const AccessContext = createContext<Access | null>(null);

export const useAccess = () => use(AccessContext)!;

const refusals = new Store(0);

/** Asks for the role again, after the server has refused something that it seemed to allow. */
export const recheckAccess = () => refusals.set(refusals.get() + 1);

/** Returns what the user may do now, which can differ from what they could at sign-in. */
export function useCurrentAccess(): Access {
  const atSignIn = useViewer();
  const { data } = useLoad((options) => query(TeamAccessDocument, {}, options), [], useStore(refusals));
  const { viewer, canWrite } = data ?? atSignIn;
  return { viewerId: viewer.id, role: viewer.role, canWrite, canManage: canWrite && viewer.role === "ADMIN" };
}

export const roleNames: Record<UserRole, string> = { MEMBER: "Member", VIEWER: "Viewer", ADMIN: "Administrator" };
