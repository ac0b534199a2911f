// Package history reads exported chat histories one conversation at a time, without a database.
// Start with [Read], which unpacks zip archives, detects the format of each entry and repairs it.
//
// The subpackages do the steps. Package jsonfile splits a file into items. Packages native and
// foreign convert an item, in Thoughtline's own formats or another program's, to the types of
// package tree. Package archive defines the export of a whole account.
package history

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// File is an export: JSON, JSON Lines or a zip archive.
type File struct {
	io.ReaderAt
	Size int64
	// Name is only shown in messages.
	Name string
}

// Limits bounds the work and memory that reading a file can take. A zero field means the default.
type Limits struct {
	// UnpackedBytes bounds all that is read from one file, 8 GiB by default.
	UnpackedBytes int64
	// ConversationBytes bounds the JSON text of one conversation, 128 MiB by default.
	ConversationBytes int
}

// DefaultLimits returns the limits that apply to zero fields of Limits.
func DefaultLimits() Limits { return Limits{UnpackedBytes: 8 << 30, ConversationBytes: 128 << 20} }

// Format reads one kind of entry, which is a JSON object.
type Format struct {
	// Detect gives the format's name for an entry of its kind, and "" for any other.
	Detect func(fields tree.Fields) string
	// Read receives valid JSON in UTF-8, which it may keep. Its result is repaired afterwards.
	Read func(raw []byte) (*tree.Conversation, error)
}

// Options say how to read a file.
type Options struct {
	Limits Limits
	// Formats are tried before those that are built in.
	Formats []Format
	// IsRaw selects entries that are not conversations, such as an account's data sources. They are
	// yielded undecoded, in Entry.Raw.
	IsRaw func(fields tree.Fields) bool
	// Progress is called with the number of bytes read. For a zip it counts compressed bytes.
	Progress func(done, total int64)
	// OnRead is told of each piece of JSON before it is kept. It may wait, and its error ends the reading.
	OnRead func(bytes int) error
	// Skipped is called after the last entry, once for each kind of thing that the file holds beside
	// its entries and that was not read. The warning says how much of it there was.
	Skipped func(warning string)
}

// Entry is one item of a file. Exactly one of Conversation, Raw and Err is set.
type Entry struct {
	// Title and Format are set if they are known, even when Err is set.
	Title, Format string
	// Place names the file, the member of an archive, and the position there.
	Place string

	// Conversation has been repaired.
	Conversation *tree.Conversation
	// Raw is the JSON text of an entry that Options.IsRaw picked out.
	Raw []byte
	// Err says why this entry cannot be read. Later entries may still be fine.
	Err error

	// Files holds the pictures and documents of the archive that the entry is in.
	Files *AttachedFiles

	// size is roughly the length of the entry's JSON.
	size int
}

// Read yields the file's entries in order. A yielded error ends the sequence. It is a *models.Error
// that names the cause and its place in the file. So does a file without any entry, and one whose
// messages are all empty. Any other error is a failure of this machine, not of the file.
func Read(file File, options Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		r := newReader(file, options, yield)
		if err := r.read(file); err != nil && !errors.Is(err, errStopped) {
			yield(Entry{Place: file.Name}, err)
		}
	}
}

var errStopped = errors.New("stopped by the caller")

// reader is the state of one pass over one file.
type reader struct {
	Options
	yield    func(Entry, error) bool
	progress *progress
	yielded  int
	unpacked int64
	// generatedIDs keeps the ids apart that are generated for conversations without one.
	generatedIDs idCounts
	skipped      skippedFiles
	emptyStart   emptyStart
	// files belongs to the archive that is being read.
	files *AttachedFiles
}

func newReader(file File, options Options, yield func(Entry, error) bool) *reader {
	limits, defaults := &options.Limits, DefaultLimits()
	limits.UnpackedBytes = cmp.Or(limits.UnpackedBytes, defaults.UnpackedBytes)
	limits.ConversationBytes = cmp.Or(limits.ConversationBytes, defaults.ConversationBytes)
	options.Formats = append(slices.Clone(options.Formats), Format{Detect: native.Detect, Read: native.Read})
	return &reader{Options: options, yield: yield, progress: &progress{total: file.Size, report: options.Progress}, generatedIDs: idCounts{}, skipped: skippedFiles{}}
}

func (r *reader) read(file File) (err error) {
	file.Name = cmp.Or(file.Name, "upload")
	whole := span{to: float64(file.Size)}
	if isZip(io.NewSectionReader(file, 0, file.Size)) {
		err = r.readTopArchive(file, whole)
	} else if err = r.countUnpacked(file.Name, uint64(file.Size)); err == nil {
		err = r.readDocument(file.Name, r.progress.track(io.NewSectionReader(file, 0, file.Size), file.Size, whole))
		if err != nil && !isFatal(err) {
			err = badFile(file.Name, err)
		}
	}
	if len(r.emptyStart.entries) > 0 && (err == nil || errors.Is(err, errOnlyEmptyMessages)) {
		return badFile(file.Name, r.emptyStart.refusal())
	}
	if err != nil {
		return err
	}
	r.progress.advanceTo(whole.to)
	if r.Skipped != nil {
		for _, warning := range r.skipped.warnings() {
			r.Skipped(warning)
		}
	}
	return nil
}

// countUnpacked adds bytes to the unpacked total before they are read, and fails if that exceeds
// the limit.
func (r *reader) countUnpacked(name string, bytes uint64) error {
	limit := r.Limits.UnpackedBytes
	if bytes > uint64(limit-r.unpacked) {
		return models.LimitExceeded(int(limit), "%s: it holds more than %s once unpacked, which is the limit", name, humanize.IBytes(uint64(limit)))
	}
	r.unpacked += int64(bytes)
	return nil
}

func (r *reader) emit(entry Entry) error {
	r.yielded++
	entry.Files = r.files
	ready, err := r.emptyStart.pass(entry)
	for _, entry := range ready {
		if !r.yield(entry, nil) {
			return errStopped
		}
	}
	return err
}

func badFile(place string, cause error) error {
	return models.Errorf(models.CodeBadInput, "%s: %v", place, cause)
}
