package history_test

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/models"
)

// The inputs in this file are of kinds that have broken other importers.

func TestKnownBugsInOneConversation(t *testing.T) {
	t.Parallel()
	ask := gptNode("q", "root", "user", gptText("Q"))
	for name, test := range map[string]struct {
		file     string
		want     []string
		warnings int
	}{
		"messages without metadata": {file: smallChat("Bare"), want: smallOutline},
		"custom instructions are no user turn": {
			file: gptChat("c", "q", gptNode("i", "root", "user", `{"content_type":"user_editable_context","user_profile":"private"}`), gptNode("q", "i", "user", gptText("Q"))),
			want: []string{"user (hidden): [data user_editable_context]", " user: Q *"},
		},
		"the active path is under the second child": {
			file: gptChat("c", "b", ask, gptNode("a", "q", "assistant", gptText("A")), gptNode("b", "q", "assistant", gptText("B")), gptNode("c", "q", "assistant", gptText("C"))),
			want: []string{"user: Q", " assistant: A", " assistant: B *", " assistant: C"},
		},
		"null and inverted times": {
			file: gptChat("c", "r", ask, gptNode("a", "q", "assistant", gptText("A"), `"create_time":1600000000`), gptNode("r", "a", "user", gptText("R"), `"create_time":null`)),
			want: []string{"user: Q", " assistant: A", "  user: R *"}, warnings: 1,
		},
		"an image inside parts": {
			file: gptChat("c", "q", gptNode("q", "root", "user", `{"content_type":"multimodal_text","parts":[{"content_type":"image_asset_pointer","asset_pointer":"file-service://f1"},"Q"]}`,
				`"metadata":{"attachments":[{"id":"f1","name":"cat.png","mime_type":"image/png"},{"id":"f2","name":"notes.txt"}]}`)),
			want: []string{"user: [file cat.png|image/png|file-service://f1] Q [file notes.txt||] *"},
		},
		"a root of any name": {file: strings.ReplaceAll(smallChat("c"), `"root"`, `"5d1e"`), want: smallOutline},
		"a single Claude object with empty text": {
			file: `{"uuid":"c","chat_messages":[{"uuid":"h","sender":"human","text":"","content":[{"type":"text","text":"Q"}]}]}`,
			want: []string{"user: Q *"},
		},
		"Claude's branches are not chained": {
			file: `[{"uuid":"c","chat_messages":[{"uuid":"h","sender":"human","text":"Q","parent_message_uuid":null,"created_at":"2026-01-01T10:00:00Z"},
				{"uuid":"b","sender":"assistant","text":"B","parent_message_uuid":"h","created_at":"2026-01-01T10:02:00Z"},
				{"uuid":"a","sender":"assistant","text":"A","parent_message_uuid":"h","created_at":"2026-01-01T10:01:00Z"}]}]`,
			want: []string{"user: Q", " assistant: B *", " assistant: A"},
		},
		"a flat LibreChat export": {
			file: `{"conversationId":"l","recursive":false,"messages":[{"messageId":"u","parentMessageId":null,"isCreatedByUser":true,"text":"Q"},
				{"messageId":"a","parentMessageId":"u","isCreatedByUser":false,"text":"A"},{"messageId":"b","parentMessageId":"u","isCreatedByUser":false,"text":"B"}]}`,
			want: []string{"user: Q", " assistant: A", " assistant: B *"},
		},
		"Open WebUI pointers to absent messages": {
			file: `[{"id":"w","chat":{"history":{"currentId":"gone","messages":{"u":{"role":"user","content":"Q","childrenIds":["gone","a"]},"a":{"parentId":"u","role":"assistant","content":"A"}}}}}]`,
			want: []string{"user: Q", " assistant: A *"}, warnings: 2,
		},
		"Open WebUI entries without id, role or parent": {
			file: `[{"id":"w","chat":{"history":{"currentId":"a","messages":{"u":{"role":"user","content":"Q","childrenIds":["a"]},"a":{"content":"A"}}}}}]`,
			want: []string{"user: Q", " assistant: A *"}, warnings: 2,
		},
		"a folder that does not exist": {
			file: `[{"id":"w","folder_id":"nowhere","chat":{"history":{"currentId":"u","messages":{"u":{"role":"user","content":"Q"}}}}}]`,
			want: []string{"user: Q *"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := readOne(t, test.file)
			require.Equal(t, test.want, outline(c))
			require.Len(t, c.Warnings, test.warnings)
			require.False(t, c.Archived)
			require.Empty(t, c.DataSource)
		})
	}
}

func TestMoreThanFiftyParts(t *testing.T) {
	t.Parallel()
	var members []string
	for i := range 60 {
		members = append(members, fmt.Sprintf("conversations-%03d.json", i), list(smallChat(fmt.Sprint(i))))
	}
	require.Len(t, readAll(t, zipOf(t, zip.Deflate, members...)), 60)
}

func TestFirstEntryWithoutMapping(t *testing.T) {
	t.Parallel()
	all := readAll(t, list(`{"id":"e","title":"Hollow"}`, smallChat("Full")))
	require.Len(t, all, 2)
	require.Equal(t, "ChatGPT", all[0].Format)
	require.Equal(t, []string{"it has no messages"}, all[0].Warnings)
	require.Equal(t, smallOutline, outline(all[1]))
}

func TestModelOnlyOnTheConversation(t *testing.T) {
	t.Parallel()
	c := readOne(t, smallChat("c"))
	require.Nil(t, version(c, 0).Author)
	require.EqualValues(t, "house-model", *version(c, 1).Author)
}

func TestOneBadEntryDoesNotLoseTheFile(t *testing.T) {
	t.Parallel()
	entries := readEntries(t, list(`null`, smallChat("A"), `{"title":"Bad","mapping":{"x":tru}}`, `{"title":"Odd"}`, smallChat("B")))
	require.Equal(t, []string{"!", "A", "!Bad", "!Odd", "B"}, titles(entries))
	require.ErrorContains(t, entries[2].Err, "invalid JSON at line 1, column ")
	require.ErrorContains(t, entries[3].Err, "unknown format")
	require.Contains(t, entries[3].Place, "export, entry 4 (line 1, column ")
}

type countingFile struct {
	io.ReaderAt
	read int
}

func (c *countingFile) ReadAt(p []byte, offset int64) (int, error) {
	c.read += len(p)
	return c.ReaderAt.ReadAt(p, offset)
}

func TestALargeArchiveIsNotReadWhole(t *testing.T) {
	t.Parallel()
	file := fileOf(zipOf(t, zip.Store, "conversations.json", "["+strings.Repeat(smallChat("c")+",", 10_000)+"]"))
	counted := &countingFile{ReaderAt: file.ReaderAt}
	file.ReaderAt = counted
	for entry, err := range history.Read(file, history.Options{}) {
		require.NoError(t, err)
		require.NotNil(t, entry.Conversation)
		break
	}
	require.Less(t, counted.read, int(file.Size)/20)
}

func TestZipInsideAZip(t *testing.T) {
	t.Parallel()
	inner := zipOf(t, zip.Deflate, "conversations.json", list(smallChat("Inside")))
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		entries := readEntries(t, zipOf(t, method, "report.csv", "a,b", "Activity/part-0001.zip", inner))
		require.Equal(t, []string{"Inside"}, titles(entries))
		require.Equal(t, `export: "Activity/part-0001.zip": "conversations.json", entry 1 (line 1, column 2)`, entries[0].Place)
	}
}

func TestClaudeArchiveWithoutUsers(t *testing.T) {
	t.Parallel()
	require.Equal(t, "Claude", readOne(t, zipOf(t, zip.Deflate, "conversations.json", list(claudeSample))).Format)
}

func TestNULAndLoneSurrogates(t *testing.T) {
	t.Parallel()
	const odd = `"a\u0000b\ud83d\u00e9\ud83d\ude00"`
	parts := version(readOne(t, `{"chat_messages":[{"sender":"human","content":[{"type":"text","text":`+odd+`},{"v":`+odd+`}]}]}`), 0).Parts
	require.Equal(t, models.Text("a\x00b\uFFFDé😀"), parts[0].Text)
	require.Equal(t, models.JSON("{\"v\":\"a\\u0000b\uFFFDé😀\"}"), *parts[1].Data)
}

func TestAFileLargerThanARequest(t *testing.T) {
	t.Parallel()
	chat := `{"chat_messages":[{"sender":"human","text":"` + strings.Repeat("x", 6<<20) + `"}]}`
	file := zipOf(t, zip.Store, "conversations.json", list(chat, chat, chat))
	require.Greater(t, len(file), models.DefaultLimits().RequestBytes)
	require.Len(t, readAll(t, file), 3)
}
