package tree

import (
	"iter"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// An exported attachment names its uploaded file by a URL of this scheme, with the SHA-256 of its content.
const fileScheme = "thoughtline-file"

var (
	sha256Hex = regexp.MustCompile(`^[0-9a-f]{64}$`)
	// chatGPTFile matches the id of one of ChatGPT's files, alone or in a pointer to it.
	chatGPTFile = regexp.MustCompile(`^(?:file-service://|sediment://)?(file[-_][\w-]+)$`)
)

// FileURL returns the URL that stands for an uploaded file in an export. It is no address, and grants nothing.
func FileURL(file *models.File) models.Text {
	details := url.Values{"name": {string(file.Filename)}, "type": {string(file.MediaType)}, "created": {file.CreatedAt.UTC().Format(time.RFC3339Nano)}}
	return models.Text(fileScheme + ":" + file.SHA256 + "?" + details.Encode())
}

// FileRef says which file outside its message an attachment stands for.
type FileRef struct {
	// Key finds the content in an archive. It is empty if the attachment refers to no such file.
	Key string
	// File has what is known of the file. Only a file that Thoughtline exported has its SHA256.
	models.File
}

// FileRefOf reads the reference in a part.
func FileRefOf(part *models.Part) (ref FileRef) {
	if part.Kind != models.PartAttachment {
		return ref
	}
	pointer := string(models.Deref(part.URL))
	if rest, isOurs := strings.CutPrefix(pointer, fileScheme+":"); isOurs {
		hash, query, _ := strings.Cut(rest, "?")
		if details, _ := url.ParseQuery(query); sha256Hex.MatchString(hash) {
			text := func(key string) models.Text { return models.Text(strings.ToValidUTF8(details.Get(key), "\uFFFD")) }
			ref.Key, ref.SHA256, ref.Filename, ref.MediaType = hash, hash, text("name"), text("type")
			ref.CreatedAt, _ = time.Parse(time.RFC3339Nano, details.Get("created"))
		}
		return ref
	}
	if part.URL == nil {
		pointer = gjson.Get(string(part.Metadata()), "id").Str
	}
	if match := chatGPTFile.FindStringSubmatch(pointer); match != nil {
		ref.Key, ref.Filename, ref.MediaType = match[1], models.Deref(part.Filename), models.Deref(part.MediaType)
	}
	return ref
}

// PartsOf yields every part of every version of the nodes.
func PartsOf(nodes []*Node) iter.Seq[*models.Part] {
	return func(yield func(*models.Part) bool) {
		for _, node := range nodes {
			for _, version := range node.Versions {
				for i := range version.Parts {
					if !yield(&version.Parts[i]) {
						return
					}
				}
			}
		}
	}
}
