package files

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/thoughtline/thoughtline/models"
)

// excerptBytes is how much of a text file is searchable.
const excerptBytes = 64 << 10

// ErrTooLarge returns the error for a file that is past the limit.
func ErrTooLarge(limits models.Limits) *models.Error {
	return models.LimitExceeded(limits.FileBytes, "the file has more than %d bytes", limits.FileBytes).With("field", "file")
}

// inspect reads the content once, and sets the file's size, hash and excerpt. It also sets the media type, unless
// the file has a valid one that says something.
func (f *record) inspect(content io.Reader, limits models.Limits) error {
	hash := sha256.New()
	content = io.TeeReader(io.LimitReader(content, int64(limits.FileBytes)+1), hash)
	start, err := io.ReadAll(io.LimitReader(content, excerptBytes))
	if err != nil {
		return err
	}
	rest, err := io.Copy(io.Discard, content)
	if f.Size, f.SHA256 = len(start)+int(rest), hex.EncodeToString(hash.Sum(nil)); f.Size > limits.FileBytes {
		return ErrTooLarge(limits)
	}
	declared := BaseType(f.MediaType)
	if !strings.Contains(declared, "/") || strings.Contains(declared, "*") || declared == unknownType || f.MediaType.Length() > limits.NameChars {
		f.MediaType = models.Text(BaseType(models.Text(http.DetectContentType(start))))
	}
	if IsText(f.MediaType) {
		f.Excerpt = new(decodeText(start))
	}
	return err
}

const unknownType = "application/octet-stream"

// BaseType returns a media type in lower case and without parameters, or "" if it is not valid.
func BaseType(mediaType models.Text) string {
	base, _, err := mime.ParseMediaType(string(mediaType))
	if err != nil {
		return ""
	}
	return base
}

// IsText reports whether files of that type hold text that people and models read as it is.
func IsText(mediaType models.Text) bool {
	base := BaseType(mediaType)
	others := []string{"application/json", "application/xml", "application/yaml", "application/x-yaml", "application/x-ndjson", "application/sql"}
	return strings.HasPrefix(base, "text/") || slices.Contains(others, base)
}

// decodeText reads UTF-8, or the encoding that a byte order mark names.
func decodeText(content []byte) models.Text {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), content) // These decoders replace what is invalid.
	return models.Text(strings.ToValidUTF8(string(text), "\uFFFD"))
}
