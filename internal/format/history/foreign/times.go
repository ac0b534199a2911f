package foreign

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
)

// timeLayouts are the accepted formats of a time. time.Parse also accepts fractional seconds in
// each.
var timeLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07", "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", time.DateOnly,
}

// firstTime returns the first value that is a time, in UTC and rounded to the microsecond. It
// returns the zero time if there is none.
func firstTime(values ...gjson.Result) time.Time {
	for _, value := range values {
		if t := parseTime(firstString(value)); t.Unix() > 0 && t.Year() <= 9999 {
			return t
		}
	}
	return time.Time{}
}

func parseTime(written string) time.Time {
	written = strings.TrimSpace(written)
	if written == "" {
		return time.Time{}
	}
	if number, err := strconv.ParseFloat(written, 64); err == nil {
		return timeFromUnix(number)
	}
	written = strings.Replace(strings.ToUpper(written), " ", "T", 1)
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, written); err == nil {
			return t.UTC().Round(time.Microsecond)
		}
	}
	return time.Time{}
}

// timeFromUnix converts a Unix time of unknown unit, which it infers from the magnitude: 1e11 is
// the year 5138 in seconds, but 1973 in milliseconds.
func timeFromUnix(number float64) time.Time {
	for _, microseconds := range []float64{1e6, 1e3, 1, 1e-3} {
		if scaled := number * microseconds; scaled > 0 && scaled < 1e17 {
			return time.UnixMicro(int64(math.Round(scaled))).UTC()
		}
	}
	return time.Time{}
}

// sortByAge orders nodes that came from a JSON object, whose order means nothing. The result
// matters only for roots, and for siblings that their parent does not list.
func sortByAge(nodes []*tree.Node) {
	slices.SortStableFunc(nodes, func(a, b *tree.Node) int {
		return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), strings.Compare(a.SourceID, b.SourceID))
	})
}
