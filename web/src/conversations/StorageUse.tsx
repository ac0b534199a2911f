import { useQuery } from "@apollo/client/react";
import { useEffect, useRef } from "react";
import { useFeed } from "../api/feed";
import { StorageUseDocument } from "../api/generated/graphql";
import { Notice } from "../ui/Notice";
import styles from "./Sidebar.module.css";
import { useAutomaticRetry } from "./useAutomaticRetry";
import { bytesInWords } from "./words";

const warningShare = 0.9;
/** The server counts in the background this often, so a change shows only in one of the next two counts. */
const countInterval = 5_000;

export function StorageUse() {
  const { data, error, refetch } = useQuery(StorageUseDocument, { fetchPolicy: "cache-and-network" });
  useAutomaticRetry(error, refetch);
  const countsDue = useRef(2);
  useFeed({ onEvents: () => void (countsDue.current = 3) });
  useEffect(() => {
    const timer = setInterval(() => {
      if (countsDue.current-- > 0) refetch().catch(() => {});
    }, countInterval);
    return () => clearInterval(timer);
  }, [refetch]);

  if (!data) return <div className={styles.storage}>&nbsp;</div>;
  const { usedBytes, quotaBytes } = data.viewer.storage;
  if (quotaBytes == null) return <div className={styles.storage}>{bytesInWords(usedBytes)} stored</div>;
  return (
    <>
      {usedBytes >= quotaBytes * warningShare && (
        <Notice tone={usedBytes >= quotaBytes ? "danger" : "warning"}>
          Your storage is {usedBytes >= quotaBytes ? "full" : "nearly full"}. Delete old conversations to make room; you can export them first.
        </Notice>
      )}
      <div className={styles.storage}>
        {bytesInWords(usedBytes)} of {bytesInWords(quotaBytes)}
        <progress aria-label="Storage used" value={usedBytes} max={quotaBytes} />
      </div>
    </>
  );
}
