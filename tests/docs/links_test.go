package docs_test

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var (
	// relativeLink matches every link whose target has no scheme.
	relativeLink = regexp.MustCompile(`\]\(([^:)#]*)(?:#([^)]+))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor  = regexp.MustCompile(`[^\w -]`)
)

type link struct{ file, anchor string }

func linksIn(page, text string) []link {
	var links []link
	for _, match := range relativeLink.FindAllStringSubmatch(withoutCode(text), -1) {
		file := page
		if match[1] != "" {
			file = path.Join(path.Dir(page), match[1])
		}
		links = append(links, link{file, match[2]})
	}
	return links
}

func anchorsIn(text string) []string {
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(withoutCode(text), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

// withoutCode removes code blocks, in which a shell comment would look like a heading.
func withoutCode(text string) string { return codeBlockPattern.ReplaceAllString(text, "") }

func TestLinksLeadToAFileAndAHeading(t *testing.T) {
	texts := pages(t)
	for page, text := range texts {
		for _, link := range linksIn(page, text) {
			_, err := fs.Stat(repository, link.file)
			assert.NoError(t, err, "in %s", page)
			if link.anchor != "" {
				assert.Contains(t, anchorsIn(texts[link.file]), link.anchor, "%s links to %s", page, link.file)
			}
		}
	}
}

func TestTheIndexLinksToEveryPage(t *testing.T) {
	const index = "docs/README.md"
	texts := pages(t)
	links := linksIn(index, texts[index])
	for page := range texts {
		if strings.HasPrefix(page, "docs/") && page != index {
			assert.Contains(t, links, link{file: page})
		}
	}
}
