package docs_test

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/cli"
)

var (
	relativeLink = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor  = regexp.MustCompile(`[^\w -]`)
)

func TestLinksLeadToAFileAndAHeading(t *testing.T) {
	texts := pages(t)
	for page, text := range texts {
		for _, link := range relativeLink.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
			target := page
			if link[1] != "" {
				target = path.Join(path.Dir(page), link[1])
			}
			_, err := fs.Stat(repository, target)
			assert.NoError(t, err, "in %s", page)
			if link[2] != "" {
				assert.Contains(t, anchors(texts[target]), link[2], "%s links to %s", page, target)
			}
		}
	}
}

func anchors(text string) []string {
	var all []string
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return all
}

func TestEachOfTheServersFlagsIsInTheManual(t *testing.T) {
	var help, manual strings.Builder
	require.Zero(t, cli.Run(t.Context(), []string{"serve", "--help"}, &help, &help))
	for _, text := range pages(t) {
		manual.WriteString(text)
	}
	flags := regexp.MustCompile(`(?m)^ +(--[a-z-]+)=`).FindAllStringSubmatch(help.String(), -1)
	require.NotEmpty(t, flags)
	for _, flag := range flags {
		assert.True(t, strings.Contains(manual.String(), "`"+flag[1]+"`"), "no page describes %s", flag[1])
	}
}
