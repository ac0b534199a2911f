package transfer

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

// An entry takes textCost bytes for each byte of its JSON until it is stored, or rowCost for each of its rows if
// that is more.
const textCost, rowCost = 7, 2 << 10

// importMemory draws an import's memory from the budget. Two batches are in memory: the one that is being stored
// and the one that is being read. Only the goroutine that reads uses it.
type importMemory struct {
	ctx  context.Context
	work *fair.Work
	// maxEntry is the cost of the largest entry. The reader keeps no text beyond that.
	maxEntry int
	// base is what the request held before the import. batch covers the entries that have been read since the
	// last batch was sent, and entry the one that is being read.
	base, batch, entry int
}

func newImportMemory(ctx context.Context, limits models.Limits) *importMemory {
	work := fair.From(ctx)
	work.CountOwnChanges()
	return &importMemory{ctx: ctx, work: work, base: work.Used(), maxEntry: textCost * limits.ImportConversationBytes}
}

// reserveText waits for the memory to keep and decode that many more bytes of the file.
func (m *importMemory) reserveText(bytes int) error {
	return m.growEntry(min(m.entry+textCost*bytes, m.maxEntry))
}

func (m *importMemory) growEntry(cost int) error {
	more := max(cost-m.entry, 0)
	m.entry += more
	return m.work.Reserve(m.ctx, more)
}

// addEntry adds the entry that has been read to the batch.
func (m *importMemory) addEntry(rows int) error {
	err := m.growEntry(rows * rowCost)
	m.batch, m.entry = m.batch+m.entry, 0
	return err
}

// batchSent gives back the memory of the batch before it, which has been stored by now.
func (m *importMemory) batchSent() {
	m.work.Keep(m.base + m.batch + m.entry)
	m.batch = 0
}
