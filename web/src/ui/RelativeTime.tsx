import { Store, useStore } from "../api/store";

const tick = new Store(0);
setInterval(() => tick.set(tick.get() + 1), 30_000);

const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" });
const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const exact = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

function words(date: Date) {
  const minutes = Math.floor((Date.now() - date.getTime()) / 60_000);
  if (Math.abs(minutes) <= 1 && minutes < 1) return "just now";
  if (minutes < 0 || minutes >= 7 * 24 * 60) return day.format(date);
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return relative.format(-Math.floor(minutes / (24 * 60)), "day");
}

/** "5m ago", kept current, with the exact time as its tooltip. */
export function RelativeTime({ time, className }: { time: string; className?: string }) {
  useStore(tick);
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return null;
  return (
    <time dateTime={time} title={exact.format(date)} className={className}>
      {words(date)}
    </time>
  );
}
