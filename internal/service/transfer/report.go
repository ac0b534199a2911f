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
	// entries counts the calls of add, which include those for data sources that exist already.
	entries int

	fileName models.Text
	// skipped has the warnings about the file as a whole.
	skipped []string
	// overQuota counts the entries that were not imported because of quotaErr.
	quotaErr  error
	overQuota int
}

func (t *reportBuilder) add(it *item, planWarnings []string) {
	report, entry := &t.report, it.entry
	t.entries++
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

// count returns the number of entries that the report's counts include.
func (t *reportBuilder) count() int {
	r := &t.report
	return r.Created + r.Updated + r.Unchanged + r.Failed + r.DataSourcesCreated + r.SessionsCreated + r.SessionsUnchanged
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
	switch {
	case err != nil:
		return nil, err
	case t.count() == 0:
		return nil, models.BadInput("file", "the file holds no conversations and no thinking sessions")
	case t.quotaErr != nil:
		rest := models.ImportEntry{Title: "The rest of the file"}
		t.add(&item{entry: rest, err: fmt.Errorf("%d of the file's entries were not imported: %w", t.overQuota, t.quotaErr)}, nil)
		report.Failed += t.overQuota - 1
	}
	if len(t.skipped) > 0 {
		// This entry comes first among the warnings, because clients show only the first few.
		file := &models.ImportEntry{Title: t.fileName, Format: "File", Warnings: shortenWarnings(t.skipped)}
		report.Warned++
		t.warned = slices.Insert(t.warned[:min(len(t.warned), maxProblems-1)], 0, file)
		if t.keepEntries && len(report.Entries) < maxEntries {
			report.Entries = append(report.Entries, file)
		}
	}
	report.Problems = append(report.Problems, t.warned...)
	return report, nil
}
