import type { SessionHeadingFragment, SessionStatus } from "../api/generated/graphql";

export interface Filter {
  status?: SessionStatus;
  jobId?: string;
  agent?: string;
  /** The user whose sessions are shown, if not the signed-in user. */
  userId?: string;
}

export const nameFields = ["jobId", "agent"] as const;
export type NameField = (typeof nameFields)[number];

/** A step of a session that an address can name: a thought by the server's number, or the answer or other ending. */
export type StepName = number | "end";

export const statusNames: Record<SessionStatus, string> = {
  ACTIVE: "Active",
  COMPLETED: "Completed",
  ABANDONED: "Abandoned",
};
export const statuses = Object.keys(statusNames) as SessionStatus[];

export function parseFilter(parameters: URLSearchParams): Filter {
  return {
    status: statuses.find((status) => status === parameters.get("status")?.toUpperCase()),
    jobId: parameters.get("job") || undefined,
    agent: parameters.get("agent") || undefined,
    userId: parameters.get("user")?.toLowerCase() || undefined,
  };
}

export function parseStep(parameters: URLSearchParams): StepName | undefined {
  const step = parameters.get("thought");
  return step === "end" ? step : Number(step) || undefined;
}

function toQueryString(values: Record<string, string | undefined>) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) parameters.set(name, value);
  return parameters.size > 0 ? `?${parameters.toString()}` : "";
}

const toSearchParameters = ({ status, jobId, agent, userId }: Filter) => ({
  status: status?.toLowerCase(),
  job: jobId,
  agent,
  user: userId,
});

export const sessionListPath = (filter: Filter) => `/thinking${toQueryString(toSearchParameters(filter))}`;

/** Returns the path of a session's page. It includes the filter, so that the back link returns to the same list. */
export const sessionPath = (id: string, filter: Filter, thought?: StepName) =>
  `/thinking/${id}${toQueryString({ ...toSearchParameters(filter), thought: thought?.toString() })}`;

export const isFilterActive = ({ status, jobId, agent }: Filter) => Boolean(status ?? jobId ?? agent);

export const matchesFilter = ({ status, jobId, agent }: Filter, session: SessionHeadingFragment) =>
  (!status || status === session.status) && (!jobId || jobId === session.jobId) && (!agent || agent === session.agent);

const looseForm = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** Finds the name that differs from the typed one only in case and spaces. One with the same case comes first. */
export function matchName(typed: string, names: string[]) {
  const wanted = looseForm(typed);
  return names.find((name) => name === typed.trim()) ?? names.find((name) => looseForm(name) === wanted);
}
