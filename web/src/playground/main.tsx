import "../shell/theme";
import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import { createRoot } from "react-dom/client";
import { account } from "../api/account";
import { useStore } from "../api/store";
import { ErrorBoundary } from "../shell/ErrorBoundary";
import { SignIn } from "../shell/SignIn";
import { Playground } from "./Playground";

function Page() {
  const { token, subject } = useStore(account);
  return token ? <Playground key={subject} user={subject} /> : <SignIn />;
}

createRoot(document.getElementById("root")!).render(
  <ErrorBoundary>
    <Page />
  </ErrorBoundary>,
);
