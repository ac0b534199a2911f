package history_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/models"
)

func TestAnArchiveIsReadByContent(t *testing.T) {
	t.Parallel()
	entries := readEntries(t, zipOf(t, zip.Deflate,
		"chat.html", "<html>", "user.json", `{"id":"u","email":"a@b.example"}`, "empty/", "", "half.json", `{"a":`,
		"shared_conversations.json", `[{"id":"s","conversation_id":"A","title":"Shared"}]`,
		"file-abc-training.jsonl", list(openAISample...),
		"conversations-000.json", list(smallChat("A")), "conversations-001.json", "[]", "renamed.txt", claudeSample))
	require.Equal(t, []string{"A", "Bread"}, titles(entries))
}

func TestADamagedPartIsReportedAndTheRestIsRead(t *testing.T) {
	t.Parallel()
	file := zipOf(t, zip.Store,
		"conversations-000.json", "", "part.json", "["+smallChat("A")+`,{"ti`, "conversations-002.json", list(smallChat("flipped")),
		"conversations-003.json", list(smallChat("B")))
	entries := readEntries(t, strings.ReplaceAll(file, "flipped", "flopped"))
	require.Equal(t, []string{"!", "A", "!", "flopped", "!", "B"}, titles(entries))
	require.Equal(t, `export: "conversations-000.json"`, entries[0].Place)
	require.ErrorContains(t, entries[0].Err, "empty")
	require.ErrorContains(t, entries[2].Err, "cut short")
	require.ErrorContains(t, entries[4].Err, "checksum")
}

func TestArchivesThatCannotBeRead(t *testing.T) {
	t.Parallel()
	whole := zipOf(t, zip.Deflate, "conversations.json", list(smallChat("A")))
	for file, want := range map[string]string{
		whole[:len(whole)/2]:                              "export: the zip archive is cut short",
		zipOf(t, zip.Store):                               "export: the archive holds no conversations",
		zipOf(t, zip.Store, "conversations.json", "[]"):   "export: the archive holds no conversations",
		zipOf(t, zip.Store, "photo.png", "\x89PNG\r\n\n"): "export: the archive holds no conversations",
	} {
		_, err := readWith(file, history.Options{})
		require.ErrorContains(t, err, want)
		require.Equal(t, models.CodeBadInput, models.CodeOf(err))
	}
	for range 3 {
		whole = zipOf(t, zip.Store, "inner.zip", whole)
	}
	require.ErrorContains(t, readEntries(t, whole)[0].Err, "unpack the outer ones first")
}

// zipWithHeader builds a zip with one uncompressed member, whose header need not match its content.
func zipWithHeader(t *testing.T, header zip.FileHeader, content string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	header.Name, header.CompressedSize64 = "conversations.json", uint64(len(content))
	member, err := archive.CreateRaw(&header)
	require.NoError(t, err)
	_, err = member.Write([]byte(content))
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	return out.String()
}

func TestAnEncryptedArchiveIsReported(t *testing.T) {
	t.Parallel()
	require.ErrorContains(t, readEntries(t, zipWithHeader(t, zip.FileHeader{Flags: 1}, "?"))[0].Err, "password")
}

func TestTheLimitOnUnpackingIsCheckedFirst(t *testing.T) {
	t.Parallel()
	options := history.Options{Limits: history.Limits{UnpackedBytes: 100_000}}
	padded := list(smallChat("A")) + strings.Repeat(" ", 60_000)
	twoParts := zipOf(t, zip.Deflate, "a.json", padded, "b.json", padded)
	for name, file := range map[string]string{
		"parts add up":     twoParts,
		"inside another":   zipOf(t, zip.Deflate, "inner.zip", twoParts),
		"the largest size": zipWithHeader(t, zip.FileHeader{UncompressedSize64: 1<<64 - 1}, "[]"),
		"a plain file":     padded + padded,
	} {
		entries, err := readWith(file, options)
		require.Empty(t, entries, name)
		require.Equal(t, models.CodeLimitExceeded, models.CodeOf(err), name)
	}

	entries, err := readWith(zipWithHeader(t, zip.FileHeader{UncompressedSize64: 10}, padded+padded), options)
	require.NoError(t, err)
	require.Equal(t, []string{"!"}, titles(entries), "a member is read no further than its stated size")
}

func TestAnArchiveWithTooLongAListOfFiles(t *testing.T) {
	t.Parallel()
	_, err := readWith(zipOf(t, zip.Store, slices.Repeat([]string{strings.Repeat("n", 60_000), ""}, 300)...), history.Options{})
	require.Equal(t, models.CodeLimitExceeded, models.CodeOf(err))
}

func TestNoNameInAnArchiveIsUsedAsAPath(t *testing.T) {
	root := t.TempDir()
	scratch := filepath.Join(root, "scratch")
	require.NoError(t, os.Mkdir(scratch, 0o700))
	t.Setenv("TMPDIR", scratch)
	t.Chdir(scratch)

	inner := zipOf(t, zip.Deflate, "../conversations.json", list(smallChat("A")))
	require.Len(t, readAll(t, zipOf(t, zip.Deflate, "../inner.zip", inner, filepath.Join(root, "absolute.zip"), inner)), 2)
	for folder, want := range map[string]int{root: 1, scratch: 0} {
		left, err := os.ReadDir(folder)
		require.NoError(t, err)
		require.Len(t, left, want)
	}
}

func TestAMissingTemporaryFolderIsNotBlamedOnTheFile(t *testing.T) {
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "missing"))
	inner := zipOf(t, zip.Store, "conversations.json", list(smallChat("A")))
	entries, err := readWith(zipOf(t, zip.Deflate, "inner.zip", inner), history.Options{})
	require.Empty(t, entries)
	require.ErrorIs(t, err, os.ErrNotExist)
	require.Equal(t, models.CodeInternal, models.CodeOf(err))
}

func TestProgressRisesToTheFilesSize(t *testing.T) {
	t.Parallel()
	plain := "[" + strings.Repeat(smallChat("A")+",", 1000) + "]"
	packed := zipOf(t, zip.Store, "a.json", plain, "b.json", plain)
	for _, file := range []string{plain, packed, zipOf(t, zip.Deflate, "inner.zip", packed)} {
		var steps []int64
		_, err := readWith(file, history.Options{Progress: func(done, total int64) {
			require.EqualValues(t, len(file), total)
			steps = append(steps, done)
		}})
		require.NoError(t, err)
		require.Greater(t, len(steps), 5)
		require.IsIncreasing(t, steps)
		require.EqualValues(t, len(file), steps[len(steps)-1])
	}
}
