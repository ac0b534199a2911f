package history_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	out, err := as.NewEncoder().String(text)
	require.NoError(t, err)
	return out
}

func TestEncodingAndLayoutDoNotChangeTheResult(t *testing.T) {
	t.Parallel()
	chats := []string{smallChat("Flan"), chatGPTSample, claudeSample, openWebUISample, libreChatSample, `{"messages":` + list(openAISample...) + `}`,
		deepSeekSample, `{"messages":` + list(aiSDKSample...) + `}`}
	for i, chat := range chats {
		chats[i] = strings.ReplaceAll(chat, "\n", "")
	}
	clean := list(chats...)
	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, []byte(clean), "", "\t"))
	want := readAll(t, clean)
	require.Len(t, want, len(chats))

	for name, file := range map[string]string{
		"byte-order mark":      "\uFEFF" + clean,
		"UTF-16":               encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16 big-endian":    encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-16 without mark":  encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-32":               encoded(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean),
		"indented, CRLF":       strings.ReplaceAll(indented.String(), "\n", "\r\n"),
		"not indented":         strings.ReplaceAll(indented.String(), "\t", ""),
		"JSON Lines":           strings.Join(chats, "\n"),
		"blank lines":          "\r\n\r\n" + strings.Join(chats, "\r\n \r\n") + "\r\n\r\n\x1a",
		"files joined":         "\uFEFF" + list(chats[:2]...) + "\uFEFF" + list(chats[2:]...),
		"wrapped in an object": `{"count":6, "conversations": ` + clean + `, "next":{"page":"}"}}`,
	} {
		require.Equal(t, want, readAll(t, file), name)
	}
}

func TestTimesInAnyForm(t *testing.T) {
	t.Parallel()
	want := readOne(t, smallChat("c"))
	for _, form := range []string{
		`1750000000250`, `1750000000250000`, `1.75000000025e9`, `"1750000000.25"`, `"2025-06-15T15:06:40.25Z"`,
		`"2025-06-15T17:06:40.250000+02:00"`, `"2025-06-15T17:06:40.25+0200"`, `"2025-06-15 15:06:40.25"`,
	} {
		require.Equal(t, want, readOne(t, strings.Replace(smallChat("c"), "1750000000.25", form, 1)), form)
	}
	for _, nonsense := range []string{`-5`, `1e300`, `"NaN"`, `"soon"`, `{}`} {
		c := readOne(t, strings.Replace(smallChat("c"), "1750000000.25", nonsense, 1))
		require.Equal(t, c.Nodes[0].CreatedAt, c.CreatedAt, nonsense)
	}
}

func TestTextThatIsNotUTF8(t *testing.T) {
	t.Parallel()
	c := readOne(t, encoded(t, charmap.Windows1252, `[{"role":"user","content":"Café"}]`))
	require.Equal(t, []string{"user: Café *"}, outline(c))
	require.Contains(t, c.Warnings[0], "Windows-1252")

	c = readOne(t, `[{"role":"user","content":"Café `+"\xff"+`"}]`)
	require.Equal(t, []string{"user: Café \uFFFD *"}, outline(c))
	require.Contains(t, c.Warnings[0], "not UTF-8")
}

func TestFilesThatCannotBeRead(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"":                                     "export: the file is empty",
		"\uFEFF \r\n":                          "export: the file is empty",
		"[]":                                   "export: it holds no conversations",
		`{"conversations":[]}`:                 "export: it holds no conversations",
		"```json\n[]\n```":                     "it starts with \"```json",
		"<html>":                               "export: unknown format: the file is not JSON",
		"\n" + `[{"sku":1,"cost":2}]`:          `the fields "cost, sku" (entry 1, at line 2, column 2)`,
		"[" + strings.Repeat("1,", 5000):       "unknown format",
		"[\n{\"title\":\"Tea\",\n\"mapping\":": `export: the file is cut short: it ends at line 3, column 11, before its JSON is closed (in entry 1, "Tea")`,
		`[{"role":"user","content":"Hi"},`:     "cut short",
		`{"a":1,}`:                             "invalid JSON at line 1, column 8",
		`[}`:                                   "invalid JSON at line 1, column 2",
	} {
		entries, err := readWith(file, history.Options{})
		require.Empty(t, entries, file)
		require.ErrorContains(t, err, want)
		require.Equal(t, models.CodeBadInput, models.CodeOf(err))
	}
}

func TestAFileTruncatedAnywhereIsReported(t *testing.T) {
	t.Parallel()
	file := list(smallChat("A"), smallChat("B"))
	for end := 1; end < len(file); end++ {
		entries, err := readWith(file[:end], history.Options{})
		require.ErrorContains(t, err, "cut short")
		require.Len(t, entries, end/(len(smallChat("A"))+1))
	}
}

func TestANewerSchemaIsReported(t *testing.T) {
	t.Parallel()
	entries := readEntries(t, `{"schema":3,"id":"s","title":"Later","nodes":{}}`)
	require.Equal(t, []string{"!Later"}, titles(entries))
	require.ErrorContains(t, entries[0].Err, "schema")
	require.Equal(t, "export, entry 1 (line 1, column 1)", entries[0].Place)
}

func TestABrokenLineDoesNotAffectOtherLines(t *testing.T) {
	t.Parallel()
	lines := []string{`{"title":"In a str`, smallChat("A"), `{"title":"Open","x":[`, smallChat("B"), "oops", smallChat("C")}
	entries := readEntries(t, strings.Join(lines, "\n"))
	require.Equal(t, []string{"!", "A", "!Open", "B", "!", "C"}, titles(entries))
	require.EqualError(t, entries[2].Err, "line 3 is cut short")
}

func TestABrokenMessageFailsItsWholeConversation(t *testing.T) {
	t.Parallel()
	entries := readEntries(t, openAISample[0]+"\n"+`{"role":"user",`+"\n"+openAISample[1])
	require.Len(t, entries, 1)
	require.EqualError(t, entries[0].Err, "line 2 is cut short")
}

func TestLimitsOfOneConversation(t *testing.T) {
	t.Parallel()
	options := history.Options{Limits: history.Limits{ConversationBytes: 100_000}}
	large := gptChat("Large", "q", gptNode("q", "root", "user", gptText(strings.Repeat("x", 200_000))))
	entries, err := readWith(list(large, smallChat("Small")), options)
	require.NoError(t, err)
	require.Equal(t, []string{"!Large", "Small"}, titles(entries))
	require.ErrorContains(t, entries[0].Err, "the limit for one conversation is 98 KiB")

	entries, err = readWith(strings.Repeat(openAISample[0]+"\n", 3000), options)
	require.NoError(t, err)
	require.ErrorContains(t, entries[0].Err, "limit for one conversation")

	deep := `{"chat_messages":` + strings.Repeat("[", 300_000) + strings.Repeat("]", 300_000) + "}"
	require.ErrorContains(t, readEntries(t, deep)[0].Err, "levels deep")
}

func TestClaimedEntriesAreYieldedRaw(t *testing.T) {
	t.Parallel()
	const other = `{"type":"dataSource","name":"Sales"}`
	entries, err := readWith(other+"\n"+smallChat("A"), history.Options{IsRaw: func(f tree.Fields) bool { return f["type"] == `"dataSource"` }})
	require.NoError(t, err)
	require.Equal(t, []string{"Sales", "A"}, titles(entries))
	require.Equal(t, other, string(entries[0].Raw))
}
