package foreign

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// citationMarker matches the markers in a reply's text that ChatGPT displays as a link or a name.
// Older markers are in lenticular brackets with a dagger. Newer ones are delimited by private-use
// characters.
var citationMarker = regexp.MustCompile(`【[^【】†]*†[^【】]*】|\x{E200}[^\x{E200}\x{E201}]*\x{E201}|[\x{E200}-\x{E206}]`)

// replaceCitationMarkers replaces each marker with the text that ChatGPT displayed for it. It
// removes the marker if the export does not include that text.
func replaceCitationMarkers(text string, meta gjson.Result) models.Text {
	// "\xEE\x88" is the start of the UTF-8 encoding of each of the private-use characters.
	if !strings.Contains(text, "†") && !strings.Contains(text, "\xEE\x88") {
		return models.Text(text)
	}
	shown := map[string]string{}
	for reference := range elements(meta.Get("content_references")) {
		shown[firstString(reference.Get("matched_text"))] = firstString(reference.Get("alt"))
	}
	return models.Text(citationMarker.ReplaceAllStringFunc(text, func(found string) string {
		if entity, ok := strings.CutPrefix(found, "\uE200entity\uE202"); ok && shown[found] == "" {
			return strings.ToValidUTF8(firstString(gjson.Get(entity, "1")), "")
		}
		return shown[found]
	}))
}

type citedSource struct {
	Title string `json:"title,omitempty"`
	URL   string `json:"url"`
}

// citedSources lists the pages that a reply cites, each once.
func citedSources(meta gjson.Result) []citedSource {
	var sources []citedSource
	seen := map[string]bool{"": true}
	add := func(page gjson.Result) {
		if url := firstString(page.Get("url")); !seen[url] {
			sources, seen[url] = append(sources, citedSource{Title: firstString(page.Get("title")), URL: url}), true
		}
	}
	for citation := range elements(meta.Get("citations")) {
		add(citation.Get("metadata"))
	}
	for reference := range elements(meta.Get("content_references")) {
		add(reference)
		for page := range elements(firstNonNull(reference.Get("items"), reference.Get("sources"))) {
			add(page)
		}
	}
	return sources
}
