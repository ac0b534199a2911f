import { useSyncExternalStore } from "react";

const phone = matchMedia("(max-width: 760px)");

function subscribe(listener: () => void) {
  phone.addEventListener("change", listener);
  return () => phone.removeEventListener("change", listener);
}

export const usePhoneWidth = () => useSyncExternalStore(subscribe, () => phone.matches);
