// Package history reads chat exports, one conversation at a time and with no database.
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

// Limits bound the work and memory that a file can take. Zero means the default.
type Limits struct {
	// UnpackedBytes bounds all that is read from one file, 8 GiB by default.
	UnpackedBytes int64
	// ConversationBytes bounds the JSON text of one conversation, 128 MiB by default.
	ConversationBytes int
}

// DefaultLimits are the limits where none is given.
func DefaultLimits() Limits { return Limits{UnpackedBytes: 8 << 30, ConversationBytes: 128 << 20} }

// Format reads one kind of entry, which is a JSON object.
type Format struct {
	// Detect gives the format's name for an entry of its kind, and "" for any other.
	Detect func(fields tree.Fields) string
	// Read gets valid JSON in UTF-8, which it may keep. Its result is repaired afterwards.
	Read func(raw []byte) (*tree.Conversation, error)
}

// Options say how to read a file.
type Options struct {
	Limits Limits
	// Formats are tried before those that are built in.
	Formats []Format
	// Claim picks out entries that are no conversations, such as an account's data
	// sources. They are yielded unread, in Entry.Raw.
	Claim func(fields tree.Fields) bool
	// Progress is told how many of the file's own bytes are done.
	Progress func(done, total int64)
}

// Entry is one item of a file. Exactly one of Conversation, Raw and Err is set.
type Entry struct {
	// Title and Format are set as far as they are known, also beside an error.
	Title, Format string
	// Place names the file, the member of an archive, and the position there.
	Place string

	// Conversation has been repaired.
	Conversation *tree.Conversation
	// Raw is the JSON text of an entry that Options.Claim picked out.
	Raw []byte
	// Err says why this entry cannot be read. Those after it may be fine.
	Err error
}

// Read yields the file's entries in order. An error beside an entry is the last
// thing yielded: a *models.Error that names the cause and the place. A file
// without any entry gives such an error.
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
	// openings counts the conversations without ids by how they begin.
	openings openings
}

func newReader(file File, options Options, yield func(Entry, error) bool) *reader {
	limits, defaults := &options.Limits, DefaultLimits()
	limits.UnpackedBytes = cmp.Or(limits.UnpackedBytes, defaults.UnpackedBytes)
	limits.ConversationBytes = cmp.Or(limits.ConversationBytes, defaults.ConversationBytes)
	options.Formats = append(slices.Clone(options.Formats), Format{Detect: native.Detect, Read: native.Read})
	return &reader{Options: options, yield: yield, progress: &progress{total: file.Size, tell: options.Progress}, openings: openings{}}
}

func (r *reader) read(file File) (err error) {
	file.Name = cmp.Or(file.Name, "upload")
	whole := span{to: float64(file.Size)}
	if isZip(io.NewSectionReader(file, 0, file.Size)) {
		err = r.readTopArchive(file, whole)
	} else if err = r.charge(file.Name, uint64(file.Size)); err == nil {
		err = r.readDocument(file.Name, r.progress.watch(io.NewSectionReader(file, 0, file.Size), file.Size, whole))
		if err != nil && !errors.Is(err, errStopped) {
			err = badFile(file.Name, err)
		}
	}
	if err == nil {
		r.progress.reach(whole.to)
	}
	return err
}

// charge counts bytes against the limit before they are read.
func (r *reader) charge(name string, bytes uint64) error {
	limit := r.Limits.UnpackedBytes
	if bytes > uint64(limit-r.unpacked) {
		return models.LimitExceeded(int(limit), "%s: it holds more than %s once unpacked, which is the limit", name, humanize.IBytes(uint64(limit)))
	}
	r.unpacked += int64(bytes)
	return nil
}

func (r *reader) emit(entry Entry) error {
	r.yielded++
	if !r.yield(entry, nil) {
		return errStopped
	}
	return nil
}

func badFile(place string, cause error) error {
	return models.Errorf(models.CodeBadInput, "%s: %v", place, cause)
}
