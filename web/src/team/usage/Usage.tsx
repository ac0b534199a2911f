import { ChartColumn } from "lucide-react";
import { query } from "../../api/client";
import { TeamUsageByUserDocument, TeamUsageOverTimeDocument } from "../../api/generated/graphql";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Notice } from "../../ui/Notice";
import { audienceOf, useChosenUserId, useParameters } from "../shared/address";
import { Loaded } from "../shared/Loaded";
import { Hint, Section, Toolbar } from "../shared/pieces";
import { useLoad } from "../shared/useLoad";
import { UserFilter } from "../shared/UserFilter";
import { presetDays, presets, toPeriod, type Days, type Period } from "./period";
import { ByModel, ByUser, OverTime, Summary } from "./reports";
import type { Measure } from "./totals";
import styles from "./Usage.module.css";

const defaultPreset = "30d";
const measureNames = { tokens: "Tokens", cost: "Cost" };

/** Tokens and cost by day, model and user. This page is loaded on demand. */
export default function Usage() {
  const [parameters, updateParameters] = useParameters();
  const userId = useChosenUserId();
  const measure = parameters.get("measure") === "cost" ? "cost" : "tokens";
  const preset = parameters.get("period") ?? (parameters.has("from") ? "custom" : defaultPreset);
  const daysOfPreset = presetDays(preset);
  const days = daysOfPreset ?? { first: parameters.get("from") ?? "", last: parameters.get("to") ?? "" };
  const period = toPeriod(days);

  const setDays = ({ first, last }: Days) =>
    updateParameters({ period: undefined, from: first, to: last }, { replace: true });
  const setPreset = (name: string) =>
    name === "custom"
      ? setDays(days)
      : updateParameters({ period: name, from: undefined, to: undefined }, { replace: true });
  const dayField = (label: string, end: keyof Days) => (
    <input
      type="date"
      aria-label={label}
      max="9999-12-31"
      value={days[end]}
      onChange={(event) => setDays({ ...days, [end]: event.target.value })}
    />
  );

  return (
    <>
      <Toolbar>
        <UserFilter />
        <div className={styles.period}>
          <select
            aria-label="Period"
            value={daysOfPreset ? preset : "custom"}
            onChange={(event) => setPreset(event.target.value)}
          >
            {presets.map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
            <option value="custom">Other days</option>
          </select>
          {!daysOfPreset && dayField("First day", "first")}
          {!daysOfPreset && dayField("Last day", "last")}
        </div>
        <div role="group" aria-label="What the charts show" className={styles.measures}>
          {Object.entries(measureNames).map(([name, label]) => (
            <Button
              key={name}
              small
              variant="quiet"
              aria-pressed={name === measure}
              onClick={() => updateParameters({ measure: name }, { replace: true })}
            >
              {label}
            </Button>
          ))}
        </div>
      </Toolbar>
      {typeof period === "string" ? (
        <Notice tone="warning">{period}</Notice>
      ) : (
        <Report key={`${userId} ${period.from} ${period.to}`} period={period} userId={userId} measure={measure} />
      )}
    </>
  );
}

function Report({ period, userId, measure }: { period: Period; userId?: string; measure: Measure }) {
  const { from, to, interval } = period;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const overTime = useLoad(
    (options) => query(TeamUsageOverTimeDocument, { from, to, interval, timeZone, ...audienceOf(userId) }, options),
    [],
  );
  // This is a request of its own, so that the other charts still show if there are too many users for one response.
  const byUser = useLoad(
    async (options) => (userId ? null : query(TeamUsageByUserDocument, { from, to }, options)),
    [],
  );
  return (
    <Loaded load={overTime}>
      {({ usage: rows }) =>
        rows.length === 0 ? (
          <EmptyState icon={ChartColumn} title="No usage in this period">
            The server counts the replies that it generates, and the <code>usage</code> that clients pass with their
            own.
          </EmptyState>
        ) : (
          <>
            <Summary rows={rows} />
            <Hint>
              Days follow the time zone {timeZone}. A cost is in the operator's currency, and leaves out any usage whose
              price is unknown.
            </Hint>
            <OverTime rows={rows} period={period} measure={measure} />
            <ByModel rows={rows} measure={measure} />
            {!userId && (
              <Section title="By user">
                <Loaded load={byUser}>{(data) => data && <ByUser rows={data.usage} measure={measure} />}</Loaded>
              </Section>
            )}
          </>
        )
      }
    </Loaded>
  );
}
