// Periods of whole days in the browser's time zone. A day is written as in a date field, such as "2027-01-31".

export interface Days {
  first: string;
  last: string;
}

export interface Period {
  from: string;
  to: string;
  interval: "DAY" | "MONTH";
  /** When each day or month of the period begins. */
  starts: Date[];
}

const maxDays = 366;
/** A report may have no more intervals than this. */
const maxMonths = 1000;

const pad = (value: number) => String(value).padStart(2, "0");

export const toDay = (date: Date) => `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;

// Days are counted on the calendar, because they do not all have 24 hours.
const addDays = (date: Date, days: number) => new Date(date.getFullYear(), date.getMonth(), date.getDate() + days);
const addMonths = (date: Date, months: number) => new Date(date.getFullYear(), date.getMonth() + months, 1);

const lastDays = (count: number) => (today: Date) => [addDays(today, 1 - count), today] as const;

export const presets = [
  { name: "today", label: "Today", days: lastDays(1) },
  { name: "7d", label: "Last 7 days", days: lastDays(7) },
  { name: "30d", label: "Last 30 days", days: lastDays(30) },
  { name: "90d", label: "Last 90 days", days: lastDays(90) },
  { name: "month", label: "This month", days: (today: Date) => [addMonths(today, 0), today] as const },
  {
    name: "last-month",
    label: "Last month",
    days: (today: Date) => [addMonths(today, -1), addDays(addMonths(today, 0), -1)] as const,
  },
];

export function presetDays(name: string, today = new Date()): Days | undefined {
  const days = presets.find((preset) => preset.name === name)?.days(today);
  return days && { first: toDay(days[0]), last: toDay(days[1]) };
}

function parseDay(day: string) {
  const date = new Date(`${day}T00:00`);
  return toDay(date) === day && date.getFullYear() >= 1970 ? date : undefined;
}

/** Returns the period that includes both days, or a sentence that says why there is none. */
export function toPeriod(days: Days): Period | string {
  const [first, last] = [parseDay(days.first), parseDay(days.last)];
  if (!first || !last) return "Choose a first and a last day, in 1970 or later.";
  if (last < first) return "The last day is before the first.";
  const end = addDays(last, 1);
  const interval = addDays(first, maxDays) < end ? "MONTH" : "DAY";
  const add = interval === "DAY" ? addDays : addMonths;
  const starts: Date[] = [];
  while (add(first, starts.length) < end) {
    if (starts.push(add(first, starts.length)) > maxMonths) return "A period may have 1,000 months at most.";
  }
  return { from: first.toISOString(), to: end.toISOString(), interval, starts };
}
