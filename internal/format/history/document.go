package history

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/thoughtline/thoughtline/internal/format/history/foreign"
	"github.com/thoughtline/thoughtline/internal/format/history/jsonfile"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
)

// A document is given up as no chat history when this much of it has gone by without a conversation.
const (
	maxStrangers = 1_000
	// maxStrangerBytes is the most that is held of one of them.
	maxStrangerBytes = 16 << 10
)

// noHistory is the error for a document with no conversation in it. Archives hold many such.
type noHistory struct{ error }

// document reads one JSON or JSON Lines text.
type document struct {
	*reader
	name  string
	items int

	// isHistory is set by the first item of a known format. The strangers before
	// it wait, since only then are they bad conversations rather than other data.
	isHistory bool
	strangers []item
	format    *foreign.Format

	// loose are the OpenAI messages in a row that make up the next conversation.
	loose     *item
	looseText strings.Builder
}

type item struct {
	jsonfile.Item
	number int
	fields tree.Fields
}

func (r *reader) readDocument(name string, content io.Reader) error {
	d := document{reader: r, name: name}
	for next, err := range jsonfile.Split(content, r.Limits.ConversationBytes) {
		d.items++
		it := item{Item: next, number: d.items, fields: foreign.FieldsOf(next.Text)}
		if err != nil {
			return d.endEarly(it, err)
		}
		if err := d.take(it); err != nil {
			return err
		}
	}
	if err := d.endLoose(); err != nil || d.isHistory {
		return err
	}
	return d.noHistory()
}

// endEarly drops loose messages: a conversation is read whole or not at all.
func (d *document) endEarly(last item, cause error) error {
	if title := foreign.TitleOf(last.fields); title != "" {
		cause = fmt.Errorf("%w (in entry %d, %q)", cause, last.number, title)
	}
	if d.isHistory || d.detect(last.fields).name != "" {
		return cause
	}
	return noHistory{cause}
}

func (d *document) noHistory() error {
	if len(d.strangers) == 0 {
		return noHistory{errNoConversations}
	}
	first := d.strangers[0]
	return noHistory{fmt.Errorf("%w (entry %d, at %s)", first.fault(), first.number, first.Start)}
}

var errNoConversations = errors.New("it holds no conversations: its list is empty")

func (it item) fault() error {
	if it.Err != nil {
		return it.Err
	}
	return unknownFormat(it.fields)
}

func (d *document) take(it item) error {
	if it.Err == nil && foreign.IsMessageList(it.Text) {
		it.fields = tree.Fields{"messages": it.Text}
	}
	claimed := d.Claim != nil && d.Claim(it.fields)
	found := d.detect(it.fields)
	known := claimed || found.name != ""
	if d.loose != nil && (known || it.Array != d.loose.Array) {
		if err := d.endLoose(); err != nil {
			return err
		}
	}
	if !known && (d.loose != nil || foreign.IsMessage(it.fields)) {
		d.addLoose(it)
		return nil
	}
	if !known && !d.isHistory {
		return d.hold(it)
	}
	if err := d.begin(found.foreign); err != nil {
		return err
	}
	if claimed && it.Err == nil {
		return d.emit(Entry{Title: foreign.TitleOf(it.fields), Place: d.place(it), Raw: []byte(it.Text)})
	}
	return d.emit(d.entry(it, found))
}

func (d *document) hold(it item) error {
	if len(it.Text) > maxStrangerBytes {
		title := foreign.FieldsOf(it.Text[:maxStrangerBytes])["title"]
		it.Err, it.Text, it.fields = it.fault(), "", tree.Fields{"title": strings.Clone(title)}
	}
	if d.strangers = append(d.strangers, it); len(d.strangers) > maxStrangers {
		return d.noHistory()
	}
	return nil
}

// begin notes that the document is a chat history, and lets out the items that waited for that.
func (d *document) begin(format *foreign.Format) error {
	if format != nil {
		d.format = format
	}
	waiting := d.strangers
	d.isHistory, d.strangers = true, nil
	for _, it := range waiting {
		if err := d.emit(d.entry(it, detected{})); err != nil {
			return err
		}
	}
	return nil
}

// addLoose also takes what stands between messages, so that damage does not split their conversation in two.
func (d *document) addLoose(it item) {
	separator := ","
	if d.loose == nil {
		d.loose, separator = &item{Item: jsonfile.Item{Start: it.Start, Array: it.Array}, number: it.number}, "["
	}
	switch limit := d.Limits.ConversationBytes; {
	case d.loose.Err != nil:
	case it.Err != nil:
		d.loose.Err = it.Err
	case d.looseText.Len()+len(it.Text) > limit:
		d.loose.Err = fmt.Errorf("its messages pass the limit for one conversation, which is %s of JSON", humanize.IBytes(uint64(limit)))
	default:
		d.looseText.WriteString(separator)
		d.looseText.WriteString(it.Text)
		if it.Warning != "" {
			d.loose.Warning = it.Warning
		}
	}
}

func (d *document) endLoose() error {
	if d.loose == nil {
		return nil
	}
	d.looseText.WriteString("]")
	whole := *d.loose
	whole.fields, d.loose = tree.Fields{"messages": d.looseText.String()}, nil
	d.looseText.Reset()
	if err := d.begin(foreign.OpenAI); err != nil {
		return err
	}
	return d.emit(d.entry(whole, detectedAs(foreign.OpenAI)))
}

func (d *document) place(it item) string {
	return fmt.Sprintf("%s, entry %d (%s)", d.name, it.number, it.Start)
}

func (d *document) entry(it item, found detected) Entry {
	if found.name == "" && d.format != nil && d.format.Resembles(it.fields) {
		found = detectedAs(d.format)
	}
	entry := Entry{Title: foreign.TitleOf(it.fields), Format: found.name, Place: d.place(it)}
	if it.Err != nil || found.name == "" {
		entry.Err = it.fault()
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
	if conversation.Repair(); conversation.Anonymous {
		conversation.SourceID = d.openings.distinguish(conversation.SourceID)
	}
	if conversation.Format == "" {
		conversation.Format = found.name
	}
	entry.Title, entry.Format, entry.Conversation = string(conversation.Title), conversation.Format, conversation
	return entry
}
