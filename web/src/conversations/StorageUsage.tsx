import { useQuery } from "@apollo/client/react";
import { useEffect, useRef } from "react";
import { useFeed } from "../api/feed";
import { StorageUseDocument } from "../api/generated/graphql";
import { Notice } from "../ui/Notice";
import styles from "./Sidebar.module.css";
import { useAutomaticRetry } from "./useAutomaticRetry";
import { formatBytes } from "./format";

const warningThreshold = 0.9;
/**
 * The server recalculates storage use in the background at this interval, so a change appears in one of the next two
 * results.
 */
const pollIntervalMs = 5_000;

/** Shows how much storage the user has used. It polls a few times after each event, and for as long as it warns. */
export function StorageUsage() {
  const { data, error, refetch } = useQuery(StorageUseDocument, { fetchPolicy: "cache-and-network" });
  useAutomaticRetry(error, refetch);
  const remainingPolls = useRef(2);
  useFeed({ onEvents: () => void (remainingPolls.current = 3) });
  const { usedBytes = 0, quotaBytes } = data?.viewer.storage ?? {};
  const warns = quotaBytes != null && usedBytes >= quotaBytes * warningThreshold;
  useEffect(() => {
    const timer = setInterval(() => {
      // Space can also be freed without an event, as when unused files expire.
      if (remainingPolls.current-- > 0 || warns) refetch().catch(() => {});
    }, pollIntervalMs);
    return () => clearInterval(timer);
  }, [refetch, warns]);

  if (!data) return <div className={styles.storage}>&nbsp;</div>;
  if (quotaBytes == null) return <div className={styles.storage}>{formatBytes(usedBytes)} stored</div>;
  return (
    <>
      {warns && (
        <Notice tone={usedBytes >= quotaBytes ? "danger" : "warning"}>
          Your storage is {usedBytes >= quotaBytes ? "full" : "nearly full"}. Delete old conversations to make room; you
          can export them first.
        </Notice>
      )}
      <div className={styles.storage}>
        {formatBytes(usedBytes)} of {formatBytes(quotaBytes)}
        <progress aria-label="Storage used" value={usedBytes} max={quotaBytes} />
      </div>
    </>
  );
}
