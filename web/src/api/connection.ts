import { Store } from "./store";

export type ConnectionStatus = "connecting" | "live" | "offline";

/** The status of the event subscription. */
export const connectionStatus = new Store<ConnectionStatus>("connecting");

/** Loads code on demand. A browser remembers a failed import until it is reloaded, so this waits while the app is offline. */
export async function importWhenOnline<Module>(load: () => Promise<Module>): Promise<Module> {
  while (connectionStatus.get() === "offline") {
    let unsubscribe = () => {};
    await new Promise<void>((resolve) => (unsubscribe = connectionStatus.subscribe(resolve)));
    unsubscribe();
  }
  return load();
}
