package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/platform/period"
)

type usageCommand struct {
	clientFlags
	formatFlag
	From     string   `env:"-" placeholder:"DATE" help:"The first day, as 2027-01-31, or an instant in RFC 3339 form (default: the start of this month)."`
	To       string   `env:"-" placeholder:"DATE" help:"The last day, which is included, or an instant, which is not (default: now)."`
	TimeZone string   `env:"-" default:"UTC" help:"The time zone in which days and months begin, such as Europe/Berlin."`
	Interval string   `env:"-" default:"none" enum:"none,minute,hour,day,month" help:"Print rows for each minute, hour, day or month."`
	By       []string `env:"-" enum:"model,user" placeholder:"KEY" help:"Print rows for each model, each user, or both, as in model,user."`
	User     *string  `env:"-" placeholder:"SUBJECT" help:"Count only this user (default: all users)."`
}

const usageQuery = `query Usage($from: DateTime!, $to: DateTime, $interval: Interval, $timeZone: String!, $groupBy: [UsageKey!]!, $userId: ID, $allUsers: Boolean) {
	usage(from: $from, to: $to, interval: $interval, timeZone: $timeZone, groupBy: $groupBy, userId: $userId, allUsers: $allUsers) {
		start model user { subject } inputTokens cachedInputTokens cacheWriteTokens outputTokens reasoningTokens cost } }`

func (c *usageCommand) Run(ctx context.Context, env *environment) error {
	zone, err := time.LoadLocation(c.TimeZone)
	if err != nil {
		return errors.New("--time-zone must be a name such as Europe/Berlin")
	}
	values, err := c.arguments(zone)
	if err != nil {
		return err
	}
	if values["allUsers"] = c.User == nil; c.User != nil {
		user, err := c.findUser(ctx, env, *c.User, "id")
		if err != nil {
			return err
		}
		values["userId"] = user.Get("id").Str
	}
	report, err := c.graphQL(ctx, env, usageQuery, values)
	if err != nil {
		return err
	}
	rows := report.Array()
	for i, row := range rows {
		// In UTC, a day east of Greenwich would seem to begin on the date before.
		rows[i] = gjson.Parse(fmt.Sprintf(`{"localStart":%q,%s`, row.Get("start").Time().In(zone).Format(time.RFC3339), row.Raw[1:]))
	}
	return c.print(env.stdout, c.columns(), rows)
}

func (c *usageCommand) arguments(zone *time.Location) (values variables, err error) {
	groupBy := []string{}
	for _, key := range c.By {
		groupBy = append(groupBy, strings.ToUpper(key))
	}
	values = variables{"timeZone": c.TimeZone, "groupBy": groupBy}
	if c.Interval != "none" {
		values["interval"] = strings.ToUpper(c.Interval)
	}
	if values["from"], err = parseInstant("--from", cmp.Or(c.From, time.Now().In(zone).Format("2006-01")+"-01"), zone, 0); err == nil && c.To != "" {
		values["to"], err = parseInstant("--to", c.To, zone, 1)
	}
	return values, err
}

// parseInstant reads an instant, or a date, which stands for the start of the day that is daysLater.
func parseInstant(flag, text string, zone *time.Location, daysLater int) (time.Time, error) {
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return period.Midnight(date.Year(), date.Month(), date.Day()+daysLater, zone), nil
	}
	instant, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return instant, fmt.Errorf("%s must be a date such as 2027-01-31, or an instant such as 2027-01-31T12:00:00Z", flag)
	}
	return instant, nil
}

func (c *usageCommand) columns() (columns []column) {
	if c.Interval != "none" {
		columns = append(columns, column{"start", "localStart"})
	}
	if slices.Contains(c.By, "model") {
		columns = append(columns, column{"model", "model"})
	}
	if slices.Contains(c.By, "user") {
		columns = append(columns, column{"user", "user.subject"})
	}
	for _, field := range []string{"inputTokens", "cachedInputTokens", "cacheWriteTokens", "outputTokens", "reasoningTokens", "cost"} {
		columns = append(columns, column{field, field})
	}
	return columns
}
