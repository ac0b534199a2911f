import { useEffect, useState } from "react";
import { query } from "../api/client";
import { StorageUseDocument } from "../api/generated/graphql";

const pollIntervalMs = 3_000;

/** Explains a write that was refused for the quota. It stops calling the storage full once it no longer is. */
export function QuotaMessage() {
  const [hasRoom, setHasRoom] = useState(false);
  useEffect(() => {
    const check = async () => {
      const { usedBytes, quotaBytes } = (await query(StorageUseDocument, {})).viewer.storage;
      setHasRoom(usedBytes < (quotaBytes ?? Infinity));
    };
    const timer = setInterval(() => void check().catch(() => {}), pollIntervalMs);
    return () => clearInterval(timer);
  }, []);
  return hasRoom
    ? "This did not fit in your storage. There is some room now, so you can try again."
    : "Your storage is full. Delete old conversations to make room.";
}
