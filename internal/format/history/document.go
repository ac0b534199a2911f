package history

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/thoughtline/thoughtline/internal/format/history/foreign"
	"github.com/thoughtline/thoughtline/internal/format/history/jsonfile"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
)

const (
	// maxUnrecognized is the number of leading items of unknown format after which a document
	// is judged not to be a chat history.
	maxUnrecognized = 1_000
	// maxUnrecognizedBytes is the size above which the text of such an item is not kept.
	maxUnrecognizedBytes = 16 << 10
)

// notHistoryError is the error for a document that contains no conversation. Export archives
// contain many such documents, which are skipped.
type notHistoryError struct{ error }

// document is the state of reading one JSON or JSON Lines text: a whole file, or one file in a zip.
type document struct {
	*reader
	name  string
	items int

	// isHistory is set by the first item of a known format. The items before it are held in
	// unrecognized, because only then is it clear that they are bad conversations and not some
	// other kind of data.
	isHistory    bool
	unrecognized []item
	format       *foreign.Format

	// bareMessages stands for a run of OpenAI messages that are items of their own. Together they
	// make one conversation, whose JSON is collected in bareMessagesText.
	bareMessages     *item
	bareMessagesText strings.Builder
}

// item is a top-level JSON value of a document. Items are numbered from 1.
type item struct {
	jsonfile.Item
	number int
	fields tree.Fields
}

func (r *reader) readDocument(name string, content io.Reader) error {
	d := document{reader: r, name: name}
	if r.OnRead != nil {
		content = observedReader{content, r.OnRead}
	}
	for next, err := range jsonfile.Split(content, r.Limits.ConversationBytes) {
		if next.IsBesideList {
			d.skipped.add(otherFields, name, uint64(len(next.Text)))
			continue
		}
		d.items++
		it := item{Item: next, number: d.items, fields: foreign.FieldsOf(next.Text)}
		if err != nil {
			return d.readError(it, err)
		}
		if err := d.readItem(it); err != nil {
			return err
		}
	}
	if err := d.flushBareMessages(); err != nil || d.isHistory {
		return err
	}
	return d.notHistoryError()
}

type observedReader struct {
	io.Reader
	onRead func(bytes int) error
}

func (r observedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	return n, cmp.Or(r.onRead(n), err)
}

// readError returns the error for a document that cannot be read to its end. Any bare messages
// collected so far are dropped, because a conversation is read whole or not at all.
func (d *document) readError(last item, cause error) error {
	if title := foreign.TitleOf(last.fields); title != "" {
		cause = fmt.Errorf("%w (in entry %d, %q)", cause, last.number, title)
	}
	if d.isHistory || d.detect(last.fields).name != "" {
		return cause
	}
	return notHistoryError{cause}
}

// notHistoryError explains why the document is not a chat history, using its first item.
func (d *document) notHistoryError() error {
	if len(d.unrecognized) == 0 {
		return notHistoryError{errNoConversations}
	}
	first := d.unrecognized[0]
	return notHistoryError{fmt.Errorf("%w (entry %d, at %s)", first.problem(), first.number, first.Start)}
}

var errNoConversations = errors.New("it holds no conversations: its list is empty")

// problem returns why an item that is invalid or of unknown format cannot be read.
func (it item) problem() error {
	if it.Err != nil {
		return it.Err
	}
	return unknownFormatError(it.fields)
}

// readItem emits the entry for an item, or holds the item back until later items show what it is.
func (d *document) readItem(it item) error {
	if it.Err == nil && foreign.IsMessageList(it.Text) {
		it.fields = tree.Fields{"messages": it.Text}
	}
	claimed := d.IsRaw != nil && d.IsRaw(it.fields)
	found := d.detect(it.fields)
	known := claimed || found.name != ""
	if d.bareMessages != nil && (known || it.Array != d.bareMessages.Array) {
		if err := d.flushBareMessages(); err != nil {
			return err
		}
	}
	if !known && (d.bareMessages != nil || foreign.IsMessage(it.fields)) {
		d.addBareMessage(it)
		return nil
	}
	if !known && !d.isHistory {
		return d.holdUnrecognized(it)
	}
	if err := d.markAsHistory(found.foreign); err != nil {
		return err
	}
	if claimed && it.Err == nil {
		return d.emit(Entry{Title: foreign.TitleOf(it.fields), Place: d.location(it), Raw: []byte(it.Text)})
	}
	return d.emit(d.entry(it, found))
}

func (d *document) holdUnrecognized(it item) error {
	if len(it.Text) > maxUnrecognizedBytes {
		title := foreign.FieldsOf(it.Text[:maxUnrecognizedBytes])["title"]
		it.Err, it.Text, it.fields = it.problem(), "", tree.Fields{"title": strings.Clone(title)}
	}
	if d.unrecognized = append(d.unrecognized, it); len(d.unrecognized) > maxUnrecognized {
		return d.notHistoryError()
	}
	return nil
}

// markAsHistory records that the document is a chat history, and emits the items that were held
// back as failed entries.
func (d *document) markAsHistory(format *foreign.Format) error {
	if format != nil {
		d.format = format
	}
	waiting := d.unrecognized
	d.isHistory, d.unrecognized = true, nil
	for _, it := range waiting {
		if err := d.emit(d.entry(it, detectedFormat{})); err != nil {
			return err
		}
	}
	return nil
}

// addBareMessage adds an item to the current run of bare messages. It also accepts items that are
// not messages, so that a damaged one does not split the conversation in two.
func (d *document) addBareMessage(it item) {
	separator := ","
	if d.bareMessages == nil {
		d.bareMessages, separator = &item{Item: jsonfile.Item{Start: it.Start, Array: it.Array}, number: it.number}, "["
	}
	switch limit := d.Limits.ConversationBytes; {
	case d.bareMessages.Err != nil:
	case it.Err != nil:
		d.bareMessages.Err = it.Err
	case d.bareMessagesText.Len()+len(it.Text) > limit:
		d.bareMessages.Err = fmt.Errorf("its messages exceed the limit for one conversation, which is %s of JSON", humanize.IBytes(uint64(limit)))
	default:
		d.bareMessagesText.WriteString(separator)
		d.bareMessagesText.WriteString(it.Text)
		if it.Warning != "" {
			d.bareMessages.Warning = it.Warning
		}
	}
}

// flushBareMessages emits the current run of bare messages, if any, as one conversation.
func (d *document) flushBareMessages() error {
	if d.bareMessages == nil {
		return nil
	}
	d.bareMessagesText.WriteString("]")
	whole := *d.bareMessages
	whole.fields, d.bareMessages = tree.Fields{"messages": d.bareMessagesText.String()}, nil
	d.bareMessagesText.Reset()
	format := foreign.MessageListFormat(whole.fields)
	if err := d.markAsHistory(format); err != nil {
		return err
	}
	return d.emit(d.entry(whole, fromForeignFormat(format)))
}

func (d *document) location(it item) string {
	return fmt.Sprintf("%s, entry %d (%s)", d.name, it.number, it.Start)
}

// entry reads and repairs the conversation in an item. A failure is returned in Entry.Err.
func (d *document) entry(it item, found detectedFormat) Entry {
	if found.name == "" && d.format != nil && d.format.Resembles(it.fields) {
		found = fromForeignFormat(d.format)
	}
	entry := Entry{Title: foreign.TitleOf(it.fields), Format: found.name, Place: d.location(it), size: len(it.Text) + len(it.fields["messages"])}
	if it.Err != nil || found.name == "" {
		entry.Err = it.problem()
		return entry
	}
	conversation, err := found.read(it.Text, it.fields)
	if err != nil {
		entry.Err = err
		return entry
	}
	if it.Warning != "" {
		conversation.Warnf("%s", it.Warning)
	}
	conversation.Repair()
	conversation.WarnOfUnknown()
	d.generatedIDs.number(conversation)
	if conversation.Format == "" {
		conversation.Format = found.name
	}
	entry.Title, entry.Format, entry.Conversation = string(conversation.Title), conversation.Format, conversation
	return entry
}
