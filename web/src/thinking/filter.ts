import type { SessionHeadingFragment, SessionStatus } from "../api/generated/graphql";

export interface Filter {
  status?: SessionStatus;
  jobId?: string;
  agent?: string;
}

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
  };
}

function toQueryString(values: Record<string, string | undefined>) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) parameters.set(name, value);
  return parameters.size > 0 ? `?${parameters.toString()}` : "";
}

const toSearchParameters = ({ status, jobId, agent }: Filter) => ({ status: status?.toLowerCase(), job: jobId, agent });

export const sessionListPath = (filter: Filter) => `/thinking${toQueryString(toSearchParameters(filter))}`;

/** Returns the path of a session's page. It includes the filter, so that the back link returns to the same list. */
export const sessionPath = (id: string, filter: Filter, thought?: number) =>
  `/thinking/${id}${toQueryString({ ...toSearchParameters(filter), thought: thought?.toString() })}`;

export const isFilterActive = ({ status, jobId, agent }: Filter) => Boolean(status ?? jobId ?? agent);

export const matchesFilter = ({ status, jobId, agent }: Filter, session: SessionHeadingFragment) =>
  (!status || status === session.status) && (!jobId || jobId === session.jobId) && (!agent || agent === session.agent);
