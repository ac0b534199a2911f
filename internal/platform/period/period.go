// Package period divides the period of a report into the minutes, hours, days or months of a time zone.
package period

import (
	"time"
	_ "time/tzdata" // A container may have no zones of its own.

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
	"github.com/uptrace/bun/schema"

	"github.com/thoughtline/thoughtline/models"
)

// MaxBuckets is the most intervals in a period.
const MaxBuckets = 1000

// clockSkew is how far the clocks of the database and of clients may be ahead of this server's.
const clockSkew = time.Minute

// Period is the time from From until just before To.
type Period struct {
	From, To time.Time
	// Starts has the start of each interval that overlaps the period, of which the first may lie before From.
	Starts []time.Time
}

// New checks a report's arguments. A nil end means now, and a nil interval gives no Starts.
func New(from time.Time, to *time.Time, interval *models.Interval, timeZone string) (Period, error) {
	zone, err := time.LoadLocation(timeZone)
	if err != nil || timeZone == "" || timeZone == "Local" {
		return Period{}, models.BadInput("timeZone", `timeZone must be a name from the IANA database, such as "Europe/Berlin" or "UTC"`)
	}
	p := Period{From: from, To: time.Now()}
	switch {
	case to != nil && !to.After(from):
		return p, models.BadInput("to", "to must be later than from")
	case to != nil:
		p.To = *to
	case !p.To.After(from):
		p.To = from.Add(time.Microsecond)
	}
	if interval != nil {
		for start := startOf(*interval, from.In(zone)); start.Before(p.To); start = next(*interval, start) {
			if len(p.Starts) == MaxBuckets {
				return p, models.LimitExceeded(MaxBuckets, "the period has more than %d intervals; choose a longer interval or a shorter period", MaxBuckets)
			}
			p.Starts = append(p.Starts, start)
		}
	}
	if to == nil {
		p.To = p.To.Add(clockSkew)
	}
	return p, nil
}

// Bucket returns the SQL for the index in Starts of the interval that holds the column's time.
func (p Period) Bucket(column string) schema.QueryAppender {
	return bun.SafeQuery("(width_bucket("+column+", ?::timestamptz[]) - 1)", pgdialect.Array(p.Starts))
}

// Contains returns the SQL condition that the column's time lies in the period.
func (p Period) Contains(column string) schema.QueryAppender {
	return bun.SafeQuery("("+column+" >= ? AND "+column+" < ?)", p.From, p.To)
}

func startOf(interval models.Interval, t time.Time) time.Time {
	switch interval {
	case models.IntervalDay:
		return Midnight(t.Year(), t.Month(), t.Day(), t.Location())
	case models.IntervalMonth:
		return Midnight(t.Year(), t.Month(), 1, t.Location())
	case models.IntervalHour:
		start := t.Truncate(time.Minute).Add(-time.Duration(t.Minute()) * time.Minute)
		// Where the clocks change by half an hour, the change begins an hour of its own.
		if changed, _ := t.ZoneBounds(); changed.After(start) {
			return changed
		}
		return start
	default:
		return t.Truncate(time.Minute)
	}
}

func next(interval models.Interval, start time.Time) time.Time {
	switch interval {
	case models.IntervalDay:
		return Midnight(start.Year(), start.Month(), start.Day()+1, start.Location())
	case models.IntervalMonth:
		return Midnight(start.Year(), start.Month()+1, 1, start.Location())
	case models.IntervalHour:
		return startOf(interval, start.Add(time.Hour))
	default:
		return start.Add(time.Minute)
	}
}

// Midnight returns the first instant of a day. In some zones the clocks skip midnight, or pass it twice.
func Midnight(year int, month time.Month, day int, zone *time.Location) time.Time {
	t, wanted := time.Date(year, month, day, 0, 0, 0, 0, zone), time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	isEarlier := func(t time.Time) bool {
		return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Before(wanted)
	}
	if isEarlier(t) {
		_, t = t.ZoneBounds()
	} else if earlier := t.Add(-time.Hour); !isEarlier(earlier) {
		return earlier
	}
	return t
}
