package transfer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/thoughtline/thoughtline/models"
)

// A report's counts are always complete. Its lists are bounded, because a file can have millions of entries.
const (
	maxEntries  = 100_000
	maxProblems = 1_000
	maxWarnings = 20
	// maxMessageChars keeps a message that quotes the file short.
	maxMessageChars = 600
)

// reportBuilder builds the report of an import.
type reportBuilder struct {
	report      models.ImportReport
	keepEntries bool
	warned      []*models.ImportEntry
}

func (t *reportBuilder) add(it *item, planWarnings []string) {
	report, entry := &t.report, it.entry
	// The title may be a slice of the file's text, which would then stay in memory.
	entry.Title = models.Text(strings.Clone(string(entry.Title)))
	entry.Warnings = shortenWarnings(slices.Concat(it.limiter.warnings, planWarnings))
	switch {
	case it.err != nil:
		entry.Error = new(shortMessage(it.err.Error()))
		if report.Failed++; report.Failed <= maxProblems {
			report.Problems = append(report.Problems, &entry)
		}
	case it.DataSource != nil && it.outcome == created:
		report.DataSourcesCreated++
	case it.DataSource != nil:
	case it.Session != nil && it.outcome == created:
		report.SessionsCreated++
	case it.Session != nil:
		report.SessionsUnchanged++
	case it.outcome == created:
		report.Created++
	case it.outcome == updated:
		report.Updated++
	default:
		report.Unchanged++
	}
	if it.err == nil && len(entry.Warnings) > 0 {
		if report.Warned++; report.Warned <= maxProblems {
			t.warned = append(t.warned, &entry)
		}
	}
	if t.keepEntries && len(report.Entries) < maxEntries && (it.conversation != nil || it.err != nil) {
		report.Entries = append(report.Entries, &entry)
	}
}

func shortMessage(text string) string { return string(truncate(models.Text(text), maxMessageChars)) }

func shortenWarnings(warnings []string) []string {
	short := make([]string, min(len(warnings), maxWarnings))
	for i := range short {
		short[i] = shortMessage(warnings[i])
	}
	if more := len(warnings) - len(short); more > 0 {
		short = append(short, fmt.Sprintf("and %d more warnings", more))
	}
	return short
}

// finish returns the report, or the error that prevented one. If the quota ran out part of the way through, the
// report says so beside what was stored.
func (t *reportBuilder) finish(err error) (*models.ImportReport, error) {
	report := &t.report
	count := report.Created + report.Updated + report.Unchanged + report.Failed +
		report.DataSourcesCreated + report.SessionsCreated + report.SessionsUnchanged
	switch {
	case models.CodeOf(err) == models.CodeStorageFull && count > 0:
		t.add(&item{entry: models.ImportEntry{Title: "The rest of the file"}, err: err}, nil)
	case err != nil:
		return nil, err
	case count == 0:
		return nil, models.BadInput("file", "the file holds no conversations and no thinking sessions")
	}
	report.Problems = append(report.Problems, t.warned...)
	return report, nil
}
