import "../shell/theme";
import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { account } from "../api/account";
import { useStore } from "../api/store";
import { ErrorBoundary } from "../shell/ErrorBoundary";
import { SignIn } from "../shell/SignIn";
import { Loading } from "../ui/Loading";
import { Playground } from "./Playground";

function Page() {
  const { token, subject, checking, tokenRejected } = useStore(account);
  const [firstUser, setFirstUser] = useState<string>();
  // A link that is being checked may be another user's, who must not see the present user's tabs meanwhile.
  const user = token && !checking ? subject : undefined;
  if (firstUser === undefined && user !== undefined) setFirstUser(user);
  // GraphiQL keeps collections and editors in its modules, and only a new page forgets them.
  const isNextUser = user !== undefined && firstUser !== undefined && user !== firstUser;
  useEffect(() => {
    if (isNextUser) location.reload();
  }, [isNextUser]);
  if (checking || isNextUser) return <Loading />;
  return user === undefined ? <SignIn /> : <Playground user={user} ignoredLink={tokenRejected} />;
}

createRoot(document.getElementById("root")!).render(
  <ErrorBoundary>
    <Page />
  </ErrorBoundary>,
);
