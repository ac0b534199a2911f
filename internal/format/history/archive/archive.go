// Package archive defines the file that holds a whole account: a zip of three JSON Lines files,
// and a folder with the contents of uploaded files.
// Conversations are written in the V2 format of package native. Every other line is a [Record],
// which names its kind under the key "thoughtline".
//
// Write an archive with a [Writer]. Package history reads one, with [IsRecord] and [ReadRecord] for
// the lines that are not conversations.
package archive

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/klauspost/compress/zip"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// These are the files in the zip, in the order in which they must be restored.
const (
	dataSourcesMember   = "1-data-sources.jsonl"
	conversationsMember = "2-conversations.jsonl"
	sessionsMember      = "3-thinking-sessions.jsonl"
	// filesFolder names each content by its SHA-256, so no user's text becomes a path.
	filesFolder = "files/"
)

const (
	kindKey        = "thoughtline"
	kindDataSource = "dataSource"
	kindSession    = "thinkingSession"
)

// Writer writes an archive as a stream: data sources, then conversations, sessions and files.
type Writer struct {
	zip           *zip.Writer
	currentMember string
	out           io.Writer
}

// NewWriter starts an archive. The output is not a valid zip until Close is called, so an
// interrupted export cannot be mistaken for a complete one.
func NewWriter(out io.Writer) *Writer { return &Writer{zip: zip.NewWriter(out)} }

// writeLine appends a line to the named file of the zip, and starts that file if necessary.
func (w *Writer) writeLine(member string, text io.Reader) (err error) {
	if w.currentMember != member {
		w.currentMember = member
		if w.out, err = w.zip.CreateHeader(&zip.FileHeader{Name: member, Method: zip.Deflate, Modified: time.Now()}); err != nil {
			return fmt.Errorf("add %s to the archive: %w", member, err)
		}
	}
	if _, err := io.Copy(w.out, io.MultiReader(text, strings.NewReader("\n"))); err != nil {
		return fmt.Errorf("write %s in the archive: %w", member, err)
	}
	return nil
}

func (w *Writer) writeRecord(member, kind string, fields map[string]any) error {
	fields[kindKey] = kind
	text, err := models.EncodeJSON(fields)
	if err != nil {
		return fmt.Errorf("encode a %s record: %w", kind, err)
	}
	return w.writeLine(member, strings.NewReader(string(text)))
}

// DataSource adds a data source.
func (w *Writer) DataSource(source *models.DataSource) error {
	return w.writeRecord(dataSourcesMember, kindDataSource, map[string]any{
		"name": source.Name, "isDefault": source.IsDefault, "metadata": source.Metadata, "createdAt": source.CreatedAt.UTC(),
	})
}

// Conversation adds a conversation, which must already be encoded as V2 on one line.
func (w *Writer) Conversation(v2 io.Reader) error { return w.writeLine(conversationsMember, v2) }

// Session adds a session that belongs to no conversation.
func (w *Writer) Session(session *tree.Session) error {
	return w.writeRecord(sessionsMember, kindSession, native.SessionFields(session))
}

// File adds the content of an uploaded file.
func (w *Writer) File(file *models.File, content io.Reader) error {
	out, err := w.zip.CreateHeader(&zip.FileHeader{Name: filesFolder + file.SHA256, Method: zip.Deflate, Modified: file.CreatedAt})
	if err == nil {
		_, err = io.Copy(out, content)
	}
	if w.currentMember = ""; err != nil {
		return fmt.Errorf("add a file to the archive: %w", err)
	}
	return nil
}

// Close completes the archive.
func (w *Writer) Close() error {
	if err := w.zip.Close(); err != nil {
		return fmt.Errorf("finish the archive: %w", err)
	}
	return nil
}

// IsRecord reports whether an entry is a Record rather than a conversation.
func IsRecord(fields tree.Fields) bool { return strings.HasPrefix(fields[kindKey], `"`) }

// Record is an entry of an archive other than a conversation. Exactly one of its fields is set.
type Record struct {
	DataSource *models.DataSource
	Session    *tree.Session
}

// ReadRecord decodes an entry. The entry must be valid JSON for which IsRecord returned true.
func ReadRecord(raw []byte) (Record, error) {
	value := gjson.ParseBytes(raw)
	switch kind := value.Get(kindKey).Str; kind {
	case kindSession:
		return Record{Session: native.ReadSession(value)}, nil
	case kindDataSource:
		var source struct {
			Name      models.Text
			IsDefault bool
			Metadata  map[string]json.RawMessage
			CreatedAt time.Time
		}
		if json.Unmarshal(raw, &source) != nil {
			return Record{}, models.BadInput("file", "a data source in the file has a field of the wrong type")
		}
		return Record{DataSource: &models.DataSource{
			Name: source.Name, IsDefault: source.IsDefault, Metadata: native.ReadMetadata(value.Get("metadata")), CreatedAt: source.CreatedAt,
		}}, nil
	default:
		return Record{}, models.BadInput("file", "the file holds a record of the kind %.60q, which this version of Thoughtline does not know", kind)
	}
}
