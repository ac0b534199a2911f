import type { SessionHeadingFragment, SessionStatus } from "../api/generated/graphql";

export interface Filter {
  status?: SessionStatus;
  jobId?: string;
  agent?: string;
}

export const statusNames: Record<SessionStatus, string> = { ACTIVE: "Active", COMPLETED: "Completed", ABANDONED: "Abandoned" };
export const statuses = Object.keys(statusNames) as SessionStatus[];

export function readFilter(parameters: URLSearchParams): Filter {
  return {
    status: statuses.find((status) => status === parameters.get("status")?.toUpperCase()),
    jobId: parameters.get("job") || undefined,
    agent: parameters.get("agent") || undefined,
  };
}

function queryOf(values: Record<string, string | undefined>) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) parameters.set(name, value);
  return parameters.size > 0 ? `?${parameters.toString()}` : "";
}

const parametersOf = ({ status, jobId, agent }: Filter) => ({ status: status?.toLowerCase(), job: jobId, agent });

export const listAddress = (filter: Filter) => `/thinking${queryOf(parametersOf(filter))}`;

/** It carries the filter, so that the way back leads to the same list. */
export const sessionAddress = (id: string, filter: Filter, thought?: number) =>
  `/thinking/${id}${queryOf({ ...parametersOf(filter), thought: thought?.toString() })}`;

export const isNarrowed = ({ status, jobId, agent }: Filter) => Boolean(status ?? jobId ?? agent);

export const matches = ({ status, jobId, agent }: Filter, session: SessionHeadingFragment) =>
  (!status || status === session.status) && (!jobId || jobId === session.jobId) && (!agent || agent === session.agent);
