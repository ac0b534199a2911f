import { Lock, RefreshCw } from "lucide-react";
import { lazy, Suspense, useEffect, type ComponentType } from "react";
import { Link } from "wouter";
import { connectionStatus, importWhenOnline } from "../api/connection";
import { IconButton } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Loading } from "../ui/Loading";
import { usePageTitle } from "../ui/usePageTitle";
import { RatedDown } from "./feedback/RatedDown";
import { Keys } from "./keys/Keys";
import { AccessContext, useCurrentAccess } from "./shared/access";
import { teamPath, type PageName } from "./shared/address";
import { refreshAll } from "./shared/useLoad";
import styles from "./Team.module.css";
import { Users } from "./users/Users";
import { Wall } from "./wall/Wall";

const pages: { name: PageName; title: string; Page: ComponentType }[] = [
  { name: "agents", title: "Agents", Page: Wall },
  { name: "users", title: "Users", Page: Users },
  { name: "keys", title: "Keys", Page: Keys },
  { name: "usage", title: "Usage", Page: lazy(() => importWhenOnline(() => import("./usage/Usage"))) },
  { name: "feedback", title: "Feedback", Page: RatedDown },
];

/** The pages at `/team` and `/team/PAGE`, loaded on demand. */
export default function Team({ page = "agents" }: { page?: string }) {
  const access = useCurrentAccess();
  const current = pages.find(({ name }) => name === page);
  usePageTitle(current && access.role !== "MEMBER" ? `${current.title} · Team` : "Team");
  useRefreshOnReturn();

  if (access.role === "MEMBER") {
    return (
      <EmptyState
        icon={Lock}
        title="These pages are for viewers and administrators"
        actions={<Link href="/">Go to your conversations</Link>}
      >
        Your role is Member, so you can reach only your own data. An administrator can give you another role. The server
        names its first administrators with <code>--admins</code>.
      </EmptyState>
    );
  }
  return (
    <AccessContext value={access}>
      <div className={styles.team}>
        <header className={styles.header}>
          <h1>Team</h1>
          <nav aria-label="Team">
            {pages.map(({ name, title }) => (
              <Link key={name} href={teamPath(name)} aria-current={name === page ? "page" : undefined}>
                {title}
              </Link>
            ))}
          </nav>
          <IconButton icon={RefreshCw} label="Refresh" onClick={refreshAll} />
        </header>
        <div key={page} className={styles.body}>
          <Suspense fallback={<Loading />}>
            {current ? <current.Page /> : <EmptyState title="There is no such page" />}
          </Suspense>
        </div>
      </div>
    </AccessContext>
  );
}

/** Users, keys and usage send no events, so they are read again when the tab or the connection comes back. */
function useRefreshOnReturn() {
  useEffect(() => {
    const onVisibilityChange = () => document.hidden || refreshAll();
    document.addEventListener("visibilitychange", onVisibilityChange);
    // A change of role closes the user's sockets, so this also notices that.
    const unsubscribe = connectionStatus.subscribe(() => connectionStatus.get() === "live" && refreshAll());
    return () => {
      document.removeEventListener("visibilitychange", onVisibilityChange);
      unsubscribe();
    };
  }, []);
}
