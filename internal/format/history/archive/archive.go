// Package archive is the file that holds a whole account: a zip of JSON Lines.
// Conversations are V2. Each other line names its kind under the key "thoughtline".
package archive

import (
	"cmp"
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/klauspost/compress/zip"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// The members, in the order in which they must be restored.
const (
	dataSourcesMember   = "1-data-sources.jsonl"
	conversationsMember = "2-conversations.jsonl"
	sessionsMember      = "3-thinking-sessions.jsonl"
)

const (
	kindKey        = "thoughtline"
	kindDataSource = "dataSource"
	kindSession    = "thinkingSession"
)

// Writer writes an archive as a stream: data sources, then conversations, then sessions.
type Writer struct {
	zip  *zip.Writer
	name string
	out  io.Writer
}

// NewWriter starts an archive. One that is not closed is no valid zip, so a broken-off export cannot pass for a whole one.
func NewWriter(out io.Writer) *Writer { return &Writer{zip: zip.NewWriter(out)} }

func (w *Writer) line(member string, text io.Reader) (err error) {
	if w.name != member {
		w.name = member
		if w.out, err = w.zip.CreateHeader(&zip.FileHeader{Name: member, Method: zip.Deflate, Modified: time.Now()}); err != nil {
			return err
		}
	}
	_, err = io.Copy(w.out, io.MultiReader(text, strings.NewReader("\n")))
	return err
}

func (w *Writer) record(member, kind string, fields map[string]any) error {
	fields[kindKey] = kind
	text, err := models.EncodeJSON(fields)
	if err != nil {
		return err
	}
	return w.line(member, strings.NewReader(string(text)))
}

// DataSource adds a data source.
func (w *Writer) DataSource(source *models.DataSource) error {
	return w.record(dataSourcesMember, kindDataSource, map[string]any{
		"name": source.Name, "isDefault": source.IsDefault, "metadata": source.Metadata, "createdAt": source.CreatedAt.UTC(),
	})
}

// Conversation adds a conversation that is written as V2 on one line.
func (w *Writer) Conversation(v2 io.Reader) error { return w.line(conversationsMember, v2) }

// Session adds a session that is behind no message.
func (w *Writer) Session(session *tree.Session) error {
	return w.record(sessionsMember, kindSession, native.SessionFields(session))
}

// Close completes the archive.
func (w *Writer) Close() error { return w.zip.Close() }

// IsRecord reports whether an entry is one of an archive's that are no conversations.
func IsRecord(fields tree.Fields) bool { return strings.HasPrefix(fields[kindKey], `"`) }

// Record is such an entry. One of its fields is set.
type Record struct {
	DataSource *models.DataSource
	Session    *tree.Session
}

// ReadRecord reads valid JSON for which IsRecord holds.
func ReadRecord(raw []byte) (Record, error) {
	value := gjson.ParseBytes(raw)
	switch kind := value.Get(kindKey).Str; kind {
	case kindSession:
		return Record{Session: native.ReadSession(value)}, nil
	case kindDataSource:
		var source struct {
			Name      models.Text
			IsDefault bool
			Metadata  map[string]any
			CreatedAt time.Time
		}
		decoder := json.NewDecoder(strings.NewReader(value.Raw))
		decoder.UseNumber()
		if decoder.Decode(&source) != nil {
			return Record{}, models.BadInput("file", "a data source in the file has a field of the wrong type")
		}
		var metadata models.JSON
		var err error
		if source.Metadata != nil {
			metadata, err = models.EncodeJSON(source.Metadata)
		}
		return Record{DataSource: &models.DataSource{
			Name: source.Name, IsDefault: source.IsDefault, Metadata: cmp.Or(metadata, models.EmptyObject), CreatedAt: source.CreatedAt,
		}}, err
	default:
		return Record{}, models.BadInput("file", "the file holds a record of the kind %.60q, which this version of Thoughtline does not know", kind)
	}
}
