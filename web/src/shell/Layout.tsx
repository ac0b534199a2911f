import { Menu as MenuIcon, PanelLeftClose, PanelLeftOpen, X } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useLocation, useSearch } from "wouter";
import { createPreferenceStore } from "../api/storage";
import { useStore } from "../api/store";
import { IconButton } from "../ui/Button";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import { AccountMenu } from "./AccountMenu";
import { ErrorBoundary } from "./ErrorBoundary";
import styles from "./Layout.module.css";
import logo from "./logo.svg";
import { Navigation } from "./Navigation";
import { SyncState } from "./SyncState";

const sidebarState = createPreferenceStore<"open" | "collapsed">("sidebar", "open");

/** The page layout. `sidebar` and `children` each fill a fixed-height column and handle their own scrolling. */
export function Layout({ sidebar, children }: { sidebar: ReactNode; children: ReactNode }) {
  const isPhone = usePhoneWidth();
  const main = useRef<HTMLElement>(null);
  const sidebarContent = (
    <div className={styles.slot}>
      <ErrorBoundary>{sidebar}</ErrorBoundary>
    </div>
  );
  return (
    <div className={styles.layout} data-phone={isPhone}>
      <button className={styles.skip} onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      {isPhone ? <PhoneDrawer>{sidebarContent}</PhoneDrawer> : <DesktopSidebar>{sidebarContent}</DesktopSidebar>}
      <main ref={main} tabIndex={-1} className={styles.main}>
        {children}
      </main>
    </div>
  );
}

function DesktopSidebar({ children }: { children: ReactNode }) {
  const collapsed = useStore(sidebarState) === "collapsed";
  return (
    <aside className={styles.sidebar} data-collapsed={collapsed} aria-label="Sidebar">
      <div className={styles.top}>
        {!collapsed && <Brand />}
        <IconButton
          icon={collapsed ? PanelLeftOpen : PanelLeftClose}
          label={collapsed ? "Expand sidebar" : "Collapse sidebar"}
          aria-expanded={!collapsed}
          onClick={() => sidebarState.set(collapsed ? "open" : "collapsed")}
        />
      </div>
      <Navigation compact={collapsed} />
      {children}
      <div className={styles.bottom}>
        <SyncState compact={collapsed} />
        <AccountMenu />
      </div>
    </aside>
  );
}

function PhoneDrawer({ children }: { children: ReactNode }) {
  const drawer = useRef<HTMLDialogElement>(null);
  const close = () => drawer.current?.close();
  const [path] = useLocation();
  const search = useSearch();
  useEffect(close, [path, search]);
  return (
    <header className={styles.bar}>
      <IconButton
        icon={MenuIcon}
        label="Open sidebar"
        aria-haspopup="dialog"
        onClick={() => drawer.current?.showModal()}
      />
      <Brand />
      <SyncState />
      <AccountMenu />
      <dialog
        ref={drawer}
        className={styles.drawer}
        aria-label="Sidebar"
        onClick={({ target }) => (target === drawer.current || (target as Element).closest("a")) && close()}
      >
        <div className={styles.sidebar}>
          <div className={styles.top}>
            <Brand />
            <IconButton icon={X} label="Close sidebar" onClick={close} />
          </div>
          <Navigation />
          {children}
        </div>
      </dialog>
    </header>
  );
}

function Brand() {
  return (
    <span className={styles.brand}>
      <img src={logo} alt="" width={22} height={22} />
      Thoughtline
    </span>
  );
}
