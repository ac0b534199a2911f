import { ApolloProvider } from "@apollo/client/react";
import { lazy, Suspense } from "react";
import { Link, Route, Router, Switch, useLocation } from "wouter";
import { basePath } from "../api/urls";
import { client } from "../api/client";
import { importWhenOnline } from "../api/connection";
import { Chat } from "../chat/Chat";
import { ConversationsProvider } from "../conversations/ConversationsProvider";
import { Home } from "../conversations/Home";
import { Sidebar } from "../conversations/Sidebar";
import { EmptyState } from "../ui/EmptyState";
import { Loading } from "../ui/Loading";
import { Toasts } from "../ui/toasts";
import { ErrorBoundary } from "./ErrorBoundary";
import { Layout } from "./Layout";
import { SignedIn } from "./SignedIn";

const Thinking = lazy(() => importWhenOnline(() => import("../thinking/Thinking")));
const Team = lazy(() => importWhenOnline(() => import("../team/Team")));

export function App() {
  return (
    <ErrorBoundary>
      <ApolloProvider client={client}>
        <Router base={basePath}>
          <SignedIn>
            <ConversationsProvider>
              <Layout sidebar={<Sidebar />}>
                <Routes />
              </Layout>
            </ConversationsProvider>
          </SignedIn>
          <Toasts />
        </Router>
      </ApolloProvider>
    </ErrorBoundary>
  );
}

function Routes() {
  const [path] = useLocation();
  return (
    <ErrorBoundary resetKey={path}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/">
            <Home />
          </Route>
          <Route path="/conversations/:id">{({ id }) => <Chat key={id} conversationId={id} />}</Route>
          <Route path="/thinking/:id?">{({ id }) => <Thinking sessionId={id} />}</Route>
          <Route path="/team/:page?">{({ page }) => <Team page={page} />}</Route>
          <Route>
            <EmptyState title="There is no such page" actions={<Link href="/">Go to your conversations</Link>} />
          </Route>
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}
