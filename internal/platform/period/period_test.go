package period_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/period"
	"github.com/thoughtline/thoughtline/models"
)

func TestIntervalsFollowTheClocksOfTheirZone(t *testing.T) {
	for _, c := range []struct {
		zone, from, to string
		interval       models.Interval
		starts         string
	}{
		{"America/New_York", "2026-03-07T12:00:00Z", "2026-03-09T12:00:00Z", models.IntervalDay, "03-07T05:00 03-08T05:00 03-09T04:00"},
		{"America/New_York", "2026-11-01T04:30:00Z", "2026-11-01T07:00:00Z", models.IntervalHour, "11-01T04:00 11-01T05:00 11-01T06:00"},
		{"Europe/Berlin", "2026-03-31T21:59:00Z", "2026-04-30T22:00:01Z", models.IntervalMonth, "02-28T23:00 03-31T22:00 04-30T22:00"},
		{"Asia/Kathmandu", "2026-01-01T00:00:00Z", "2026-01-01T01:00:00Z", models.IntervalHour, "12-31T23:15 01-01T00:15"},
		// The clocks skip midnight, pass it twice, skip a whole day, and change by half an hour.
		{"America/Santiago", "2024-09-07T12:00:00Z", "2024-09-09T12:00:00Z", models.IntervalDay, "09-07T04:00 09-08T04:00 09-09T03:00"},
		{"Asia/Beirut", "2024-03-30T12:00:00Z", "2024-04-01T12:00:00Z", models.IntervalDay, "03-29T22:00 03-30T22:00 03-31T21:00"},
		{"America/Havana", "2024-11-03T12:00:00Z", "2024-11-04T12:00:00Z", models.IntervalDay, "11-03T04:00 11-04T05:00"},
		{"Pacific/Apia", "2011-12-29T12:00:00Z", "2011-12-31T12:00:00Z", models.IntervalDay, "12-29T10:00 12-30T10:00 12-31T10:00"},
		{"Australia/Lord_Howe", "2024-10-05T14:40:00Z", "2024-10-05T17:00:00Z", models.IntervalHour, "10-05T14:30 10-05T15:30 10-05T16:00"},
		{"Australia/Lord_Howe", "2024-04-06T14:10:00Z", "2024-04-06T16:00:00Z", models.IntervalHour, "04-06T14:00 04-06T15:00 04-06T15:30"},
	} {
		from, _ := time.Parse(time.RFC3339, c.from)
		to, _ := time.Parse(time.RFC3339, c.to)
		span, err := period.New(from, &to, &c.interval, c.zone)
		require.NoError(t, err)
		var starts []string
		for _, start := range span.Starts {
			starts = append(starts, start.UTC().Format("01-02T15:04"))
		}
		assert.Equal(t, c.starts, strings.Join(starts, " "), c.zone)
	}
}

func TestAPeriodHasAtMostAThousandIntervals(t *testing.T) {
	from, minutes := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), models.IntervalMinute
	span, err := period.New(from, new(from.Add(1000*time.Minute)), &minutes, "UTC")
	require.NoError(t, err)
	assert.Len(t, span.Starts, 1000)
	_, err = period.New(from, new(from.Add(1000*time.Minute+1)), &minutes, "UTC")
	assert.Equal(t, models.CodeLimitExceeded, models.CodeOf(err))
}

func TestOnlyANamedZoneIsTaken(t *testing.T) {
	for _, zone := range []string{"", "Local", "+02:00", "../../etc/passwd", "Europe", "a\x00b"} {
		_, err := period.New(time.Now(), nil, nil, zone)
		assert.Equal(t, models.CodeBadInput, models.CodeOf(err), zone)
	}
}
