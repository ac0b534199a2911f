package foreign

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// ChatGPT shows a link or a name where a reply's text has a marker. Older ones are in
// lenticular brackets with a dagger; newer ones are set off by private-use characters.
var marker = regexp.MustCompile(`【[^【】†]*†[^【】]*】|\x{E200}[^\x{E200}\x{E201}]*\x{E201}|[\x{E200}-\x{E206}]`)

// withoutMarkers puts in each marker's place what was shown there, where the export says, and else nothing.
func withoutMarkers(said string, meta gjson.Result) models.Text {
	// The second string is how UTF-8 starts each of the private-use characters.
	if !strings.Contains(said, "†") && !strings.Contains(said, "\xEE\x88") {
		return models.Text(said)
	}
	shown := map[string]string{}
	for reference := range each(meta.Get("content_references")) {
		shown[str(reference.Get("matched_text"))] = str(reference.Get("alt"))
	}
	return models.Text(marker.ReplaceAllStringFunc(said, func(found string) string {
		if entity, ok := strings.CutPrefix(found, "\uE200entity\uE202"); ok && shown[found] == "" {
			return strings.ToValidUTF8(str(gjson.Get(entity, "1")), "")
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
		if url := str(page.Get("url")); !seen[url] {
			sources, seen[url] = append(sources, citedSource{Title: str(page.Get("title")), URL: url}), true
		}
	}
	for citation := range each(meta.Get("citations")) {
		add(citation.Get("metadata"))
	}
	for reference := range each(meta.Get("content_references")) {
		add(reference)
		for page := range each(first(reference.Get("items"), reference.Get("sources"))) {
			add(page)
		}
	}
	return sources
}
