// Package docs_test checks the manual against the real program: its examples run, its links resolve,
// and its tables of flags are complete.
package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestMain(m *testing.M) { process.Main(m) }

var repository = os.DirFS("../..")

func readPage(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(repository, name)
	require.NoError(t, err)
	return string(text)
}

// pages returns the text of every page of the manual by its path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, root := range []string{"README.md", "docs", "examples/README.md"} {
		require.NoError(t, fs.WalkDir(repository, root, func(name string, _ fs.DirEntry, err error) error {
			if err == nil && path.Ext(name) == ".md" {
				texts[name] = readPage(t, name)
			}
			return err
		}))
	}
	return texts
}

var codeBlockPattern = regexp.MustCompile("(?ms)^ *```(\\w*)[^\n]*\n(.*?)^ *```$")

type codeBlock struct {
	line           int
	language, code string
	// introduction is the prose between the previous block and this one.
	introduction string
}

func codeBlocks(text string) []codeBlock {
	var blocks []codeBlock
	previousEnd := 0
	for _, at := range codeBlockPattern.FindAllStringSubmatchIndex(text, -1) {
		blocks = append(blocks, codeBlock{
			line:     1 + strings.Count(text[:at[0]], "\n"),
			language: text[at[2]:at[3]], code: text[at[4]:at[5]],
			introduction: text[previousEnd:at[0]],
		})
		previousEnd = at[1]
	}
	return blocks
}

// codeIn returns the code of the page's blocks in one language.
func codeIn(text, language string) []string {
	var found []string
	for _, block := range codeBlocks(text) {
		if block.language == language {
			found = append(found, block.code)
		}
	}
	return found
}
