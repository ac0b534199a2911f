package foreign

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// citationMarker matches the markers in a reply's text that ChatGPT displays as a link or a name.
// Older markers are in lenticular brackets with a dagger. Newer ones are delimited by private-use
// characters.
var citationMarker = regexp.MustCompile(`【[^【】†]*†[^【】]*】|\x{E200}[^\x{E200}\x{E201}]*\x{E201}|[\x{E200}-\x{E206}]`)

// addTextWithMarkers adds a reply's text. It replaces each marker with the text that ChatGPT displayed
// for it or, if the export does not include that text, with the marker's own words.
func (m *message) addTextWithMarkers(text string, meta gjson.Result) {
	// "\xEE\x88" is the start of the UTF-8 encoding of each of the private-use characters.
	if !strings.Contains(text, "†") && !strings.Contains(text, "\xEE\x88") {
		m.addText(models.Text(text))
		return
	}
	shown := map[string]string{}
	for reference := range elements(meta.Get("content_references")) {
		shown[firstString(reference.Get("matched_text"))] = firstString(reference.Get("alt"))
	}
	replace := func(words func(marker string) string) models.Text {
		return models.Text(citationMarker.ReplaceAllStringFunc(text, func(marker string) string {
			return strings.ToValidUTF8(cmp.Or(shown[marker], words(marker)), "")
		}))
	}
	replaced, former := replace(markerWords), replace(entityName)
	switch m.addText(replaced); {
	case replaced == former:
	case former == "":
		m.formerlyReadAs(nil)
	default:
		m.formerlyReadAs(&models.Part{Kind: models.PartText, Text: former})
	}
}

// entityName returns the name in the marker of a person, place or thing, and "" for any other marker.
func entityName(marker string) string {
	if entity, ok := strings.CutPrefix(marker, "\uE200entity\uE202"); ok {
		return firstString(gjson.Get(entity, "1"))
	}
	return ""
}

var (
	// markerReference matches what a marker holds only to point at a search result or at lines of a file.
	markerReference = regexp.MustCompile(`^(t(urn)?\d+([a-z_]+\d+)?|L\d+(-L\d+)?|source)$`)
	markerSettings  = setOf("layout aspect_ratio size type id")
)

// markerWords returns what a person can read in a marker: a name, a formula, a link or other words.
func markerWords(marker string) string {
	if name := entityName(marker); name != "" {
		return name
	}
	segments := strings.FieldsFunc(strings.Trim(marker, "【】\uE200\uE201"), func(r rune) bool { return r == '†' || r >= '\uE200' && r <= '\uE206' })
	var words []string
	// The first segment is the marker's kind or number.
	for _, segment := range segments[min(1, len(segments)):] {
		payload := gjson.Result{Type: gjson.String, Str: segment}
		if strings.ContainsAny(segment[:1], "[{") && gjson.Valid(segment) {
			payload = gjson.Parse(segment)
		}
		if formula := firstString(payload.Get("math_block*.content")); formula != "" {
			return "$$" + formula + "$$"
		}
		for name, text := range stringsIn("", payload) {
			if !markerSettings[name] && !markerReference.MatchString(text) {
				words = append(words, text)
			}
		}
	}
	switch {
	case len(words) == 2 && (strings.HasPrefix(words[1], "https://") || strings.HasPrefix(words[1], "http://")):
		return "[" + words[0] + "](" + words[1] + ")"
	case len(words) > 0 && strings.HasPrefix(marker, "【"):
		return " (" + strings.Join(words, ", ") + ")"
	default:
		return strings.Join(words, ", ")
	}
}

type citedSource struct {
	Title   string `json:"title,omitempty"`
	URL     string `json:"url,omitempty"`
	Snippet string `json:"snippet,omitempty"`
}

// citedSources lists the pages and files that a reply cites. A page is listed again only for another
// passage of it.
func citedSources(meta gjson.Result) []citedSource {
	const maxGroupDepth = 4
	var sources []citedSource
	seen := map[citedSource]bool{{}: true}
	var add func(page gjson.Result, depth int)
	add = func(page gjson.Result, depth int) {
		source := citedSource{
			Title: firstString(page.Get("title"), page.Get("name")), URL: firstString(page.Get("url")), Snippet: firstString(page.Get("snippet"), page.Get("text")),
		}
		if !seen[source] {
			sources, seen[source], seen[citedSource{Title: source.Title, URL: source.URL}] = append(sources, source), true, true
		}
		for name, group := range page.ForEach {
			if depth == maxGroupDepth || !citationGroups[name.Str] {
				continue
			}
			for member := range elements(group) {
				add(member, depth+1)
			}
		}
	}
	for _, name := range []string{"citations", "content_references"} {
		for reference := range elements(meta.Get(name)) {
			add(reference, 0)
		}
	}
	return sources
}

// citationGroups are the fields of a citation that hold further pages.
var citationGroups = setOf("metadata item items sources supporting_websites fallback_items images image_result products product")
