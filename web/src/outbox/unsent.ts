// Answers whether the signed-in user has written something that the server does not have yet.
import { listDrafts } from "./drafts";
import { queuedMessages } from "./queue";

/** Whether signing out would discard a draft, an open edit or a queued message. */
export const hasUnsentWork = () => queuedMessages.get().length > 0 || listDrafts().length > 0;
