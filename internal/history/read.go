// Package history reads chat exports, one conversation at a time and with no database.
package history

import (
	"errors"
	"io"
	"iter"

	"github.com/thoughtline/thoughtline/internal/history/tree"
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
	// ConversationBytes bounds the JSON text of one conversation.
	ConversationBytes int
}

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
		yield(Entry{}, errors.ErrUnsupported)
	}
}
