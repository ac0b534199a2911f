import { useSyncExternalStore } from "react";

const phoneMediaQuery = matchMedia("(max-width: 760px)");

function subscribe(listener: () => void) {
  phoneMediaQuery.addEventListener("change", listener);
  return () => phoneMediaQuery.removeEventListener("change", listener);
}

export const usePhoneWidth = () => useSyncExternalStore(subscribe, () => phoneMediaQuery.matches);
