import { useGraphiQL, useGraphiQLActions } from "@graphiql/react";
import { GraphiQL } from "graphiql";
import { ArrowLeft, RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import { serverUrl } from "../api/urls";
import { Store, useStore } from "../api/store";
import { theme } from "../shell/theme";
import { IconButton } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import styles from "./Playground.module.css";
import { createUserStorage } from "./storage";
import { SubscriptionManager } from "./subscriptions";
import { exampleTabs, applyExampleTitles } from "./tabs";
import { createTransport } from "./transport";
import { SubscriptionPanels } from "./SubscriptionPanels";

type Editor = { getValue(): string } | undefined;

export function Playground({ user, ignoredLink }: { user: string; ignoredLink: boolean }) {
  const [{ subscriptions, variablesEditor, transport, storage, plugins, defaultTabs }] = useState(() => {
    const subscriptions = new SubscriptionManager();
    const variablesEditor = new Store<Editor>(undefined);
    return {
      subscriptions,
      variablesEditor,
      transport: createTransport(subscriptions, () => variablesEditor.get()?.getValue() ?? "{}"),
      ...createUserStorage(user),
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
      {ignoredLink && (
        <Notice tone="warning">That sign-in link has expired or is not valid, so you stay signed in as {user}.</Notice>
      )}
      <GraphiQL
        plugins={plugins}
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
        brand={
          <>
            <Bridge subscriptions={subscriptions} variablesEditor={variablesEditor} />
            <Brand user={user} onReset={() => setResetting(true)} />
          </>
        }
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

/** Connects the transport to GraphiQL's state, which only a component inside GraphiQL can read. */
function Bridge({
  subscriptions,
  variablesEditor,
}: {
  subscriptions: SubscriptionManager;
  variablesEditor: Store<Editor>;
}) {
  const { updateActiveTabValues, run } = useGraphiQLActions();
  const editor = useGraphiQL((state) => state.variableEditor);
  const tabId = useGraphiQL(({ tabs, activeTabIndex }) => tabs[activeTabIndex]?.id ?? "");
  // GraphiQL reports its tabs only when they change, so an empty update makes it report the initial tabs.
  useEffect(() => updateActiveTabValues({}), [updateActiveTabValues]);
  useEffect(() => variablesEditor.set(editor), [variablesEditor, editor]);
  useEffect(() => subscriptions.resume(tabId, run), [subscriptions, tabId, run]);
  return null;
}

function Brand({ user, onReset }: { user: string; onReset: () => void }) {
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
