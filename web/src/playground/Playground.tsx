import { useGraphiQLActions } from "@graphiql/react";
import { GraphiQL } from "graphiql";
import { ArrowLeft, RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import { serverUrl } from "../api/urls";
import { useStore } from "../api/store";
import { theme } from "../shell/theme";
import { IconButton } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import styles from "./Playground.module.css";
import { SubscriptionManager } from "./subscriptions";
import { exampleTabs, createUserStorage, applyExampleTitles } from "./tabs";
import { createTransport } from "./transport";
import { SubscriptionPanels } from "./SubscriptionPanels";

export function Playground({ user }: { user: string }) {
  const [{ subscriptions, transport, storage, defaultTabs }] = useState(() => {
    const subscriptions = new SubscriptionManager();
    return {
      subscriptions,
      transport: createTransport(subscriptions),
      storage: createUserStorage(user),
      defaultTabs: exampleTabs(),
    };
  });
  useEffect(() => () => subscriptions.syncTabs([], ""), [subscriptions]);
  const [resetting, setResetting] = useState(false);
  const phone = usePhoneWidth();

  function reset() {
    // GraphiQL saves its tabs shortly after each change, so they are cleared only when the page unloads.
    addEventListener("pagehide", storage.clearTabs);
    location.reload();
  }

  return (
    <main className={styles.page}>
      <GraphiQL
        transport={transport}
        storage={storage}
        defaultTabs={defaultTabs}
        defaultQuery=""
        defaultEditorToolsVisibility={phone ? false : "variables"}
        forcedTheme={useStore(theme)}
        onTabChange={({ tabs, activeTabIndex }) => {
          applyExampleTitles(tabs);
          subscriptions.syncTabs(
            tabs.map(({ id }) => id),
            tabs[activeTabIndex]?.id ?? "",
          );
        }}
        brand={<Brand user={user} onReset={() => setResetting(true)} />}
      />
      <SubscriptionPanels subscriptions={subscriptions} />
      {resetting && (
        <ConfirmDialog
          title="Start again from the examples?"
          confirmLabel="Replace my tabs"
          onConfirm={reset}
          onClose={() => setResetting(false)}
        >
          The examples, with fresh ids, take the place of all your tabs. What you have run stays in the history.
        </ConfirmDialog>
      )}
    </main>
  );
}

function Brand({ user, onReset }: { user: string; onReset: () => void }) {
  const { updateActiveTabValues } = useGraphiQLActions();
  // GraphiQL reports its tabs only when they change, so an empty update makes it report the initial tabs.
  useEffect(() => updateActiveTabValues({}), [updateActiveTabValues]);
  return (
    <div className={styles.brand}>
      <a href={serverUrl("")} aria-label="Back to Thoughtline">
        <ArrowLeft />
        <span>Thoughtline</span>
      </a>
      <h1>Playground</h1>
      <span className={styles.user}>Signed in as {user}</span>
      <IconButton small icon={RotateCcw} label="Reset the examples" onClick={onReset} />
    </div>
  );
}
