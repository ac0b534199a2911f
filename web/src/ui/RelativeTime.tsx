import { Store, useStore } from "../api/store";

const tick = new Store(0);
setInterval(() => tick.set(tick.get() + 1), 30_000);

const relativeFormat = new Intl.RelativeTimeFormat("en", { style: "narrow" });
const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

function formatRelativeTime(date: Date) {
  const minutes = Math.floor((Date.now() - date.getTime()) / 60_000);
  if (Math.abs(minutes) <= 1 && minutes < 1) return "just now";
  if (minutes < 0 || minutes >= 7 * 24 * 60) return dateFormat.format(date);
  if (minutes < 60) return relativeFormat.format(-minutes, "minute");
  if (minutes < 24 * 60) return relativeFormat.format(-Math.floor(minutes / 60), "hour");
  return relativeFormat.format(-Math.floor(minutes / (24 * 60)), "day");
}

/** Shows a time such as "5m ago" and keeps it up to date. The tooltip has the exact time. */
export function RelativeTime({ time, className }: { time: string; className?: string }) {
  useStore(tick);
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return null;
  return (
    <time dateTime={time} title={dateTimeFormat.format(date)} className={className}>
      {formatRelativeTime(date)}
    </time>
  );
}
