package transfer

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// fitter applies the limits on data to one entry. What only describes it is cut
// to fit, with a warning. What was said is never cut: the entry fails, and can be
// imported once the limit has been raised.
type fitter struct {
	limits   models.Limits
	warnings []string
	err      error
	// rows and bytes weigh the entry.
	rows, bytes int
}

func (f *fitter) warnf(format string, args ...any) {
	// Warnings past those that a report shows are only counted.
	if warning := fmt.Sprintf(format, args...); len(f.warnings) > maxWarnings || !slices.Contains(f.warnings, warning) {
		f.warnings = append(f.warnings, warning)
	}
}

func (f *fitter) atMost(size, limit int, unit, flag, format string, args ...any) {
	if size > limit && f.err == nil {
		f.err = models.LimitExceeded(limit, "%s has %d %s; the limit is %d (%s)", fmt.Sprintf(format, args...), size, unit, limit, flag)
	}
}

func clip(text models.Text, chars int) models.Text {
	if len(text) <= chars || text.Length() <= chars {
		return text
	}
	return models.Text([]rune(text[:min(len(text), 4*chars)])[:chars-1]) + "…"
}

func blank(text models.Text) bool { return strings.TrimSpace(string(text)) == "" }

func (f *fitter) name(what string, name *models.Text) {
	if name == nil {
		return
	}
	if short := clip(*name, f.limits.NameChars); short != *name {
		*name = short
		f.warnf("%s was cut to %d characters", what, f.limits.NameChars)
	}
}

// key is name for one that must not be blank.
func (f *fitter) key(what string, key *models.Text, otherwise models.Text) {
	if blank(*key) {
		*key = otherwise
	}
	f.name(what, key)
}

func (f *fitter) prose(what string, text *models.Text) {
	f.bytes += len(models.Deref(text))
	f.atMost(len(models.Deref(text)), f.limits.MessageBytes, "bytes", "--max-message-bytes", "%s", what)
}

func (f *fitter) fitsAsMetadata(value models.JSON) bool {
	check := f.limits.Check()
	check.Metadata(&value)
	return check.Err() == nil
}

// metadata keeps the members that fit, the smallest first, and returns the others as an object, or "".
func (f *fitter) metadata(value *models.JSON) (excess models.JSON) {
	if value == nil || *value == models.EmptyObject {
		return ""
	}
	if f.bytes += len(*value); f.fitsAsMetadata(*value) {
		return ""
	}
	members, _ := value.Fields()
	kept, room := map[string]models.JSON{}, f.limits.MetadataBytes
	for _, name := range slices.SortedFunc(maps.Keys(members), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(members[a]), len(members[b])), cmp.Compare(a, b))
	}) {
		alone, check := encode(map[string]models.JSON{name: members[name]}), f.limits.Check()
		if size := check.JSON("", &alone); check.Err() == nil && size <= room {
			kept[name], room = members[name], room-size
			delete(members, name)
		}
	}
	if *value = encode(kept); len(members) == 0 {
		return ""
	}
	return encode(members)
}

func (f *fitter) trimMetadata(of string, value *models.JSON) {
	if f.metadata(value) != "" {
		f.warnf("the metadata of %s was past its limits; what did not fit is left out", of)
	}
}

// encode is for strings and for JSON that has been decoded, which always encode.
func encode(value any) models.JSON {
	encoded, _ := models.EncodeJSON(value)
	return encoded
}

// json turns a value that is too deep, or has a number that cannot be stored, into a string of its text.
func (f *fitter) json(value *models.JSON) {
	check := f.limits.Check()
	if check.JSON("", value); check.Err() != nil {
		*value = encode(string(*value))
		f.warnf("a JSON value was past the limits on depth or numbers, and is kept as text")
	}
}

func (f *fitter) dataSource(source *models.DataSource) {
	f.key("a data source's name", &source.Name, "Imported")
	f.trimMetadata("the data source", &source.Metadata)
}

func (f *fitter) conversation(c *tree.Conversation) {
	f.atMost(len(c.Nodes), f.limits.NodesPerConversation, "nodes", "--max-nodes", "the conversation")
	f.title(c)
	f.prose("the system prompt", c.SystemPrompt)
	f.trimMetadata("the conversation", &c.Metadata)
	if c.DataSource != "" {
		f.key("a data source's name", &c.DataSource, "")
	}
	if c.Tags = slices.DeleteFunc(c.Tags, blank); len(c.Tags) > f.limits.Tags {
		f.warnf("only the first %d of %d tags are kept", f.limits.Tags, len(c.Tags))
		c.Tags = c.Tags[:f.limits.Tags]
	}
	for i := range c.Tags {
		f.name("a tag", &c.Tags[i])
	}
	for _, node := range c.Nodes {
		f.rows++
		f.trimMetadata("a message", &node.Metadata)
		if node.Bookmark != nil {
			f.name("a bookmark's label", node.Bookmark.Label)
		}
		for _, version := range node.Versions {
			f.version(node, version)
		}
	}
}

// title gives a conversation without one the start of its first prompt, as if it had been written here.
func (f *fitter) title(c *tree.Conversation) {
	if !blank(c.Title) {
		if !slices.Contains([]models.TitleSource{models.TitleNone, models.TitleExcerpt, models.TitleModel}, c.TitleSource) {
			c.TitleSource = models.TitleUser
		}
		f.name("the title", &c.Title)
		return
	}
	var titled models.Conversation
	titled.Rename(nil)
	for _, node := range c.Nodes {
		if node.Role == models.RoleUser && !node.Hidden && titled.TitleFrom(contentOf(node.Versions[node.Current].Parts)) {
			break
		}
	}
	c.Title, c.TitleSource = titled.Title, titled.TitleSource
}

func contentOf(parts models.Parts) models.Text {
	return (&models.MessageVersion{StoredParts: &parts}).Content()
}

func (f *fitter) version(node *tree.Node, version *tree.Version) {
	f.rows++
	f.name("an author's name", version.Author)
	f.prose("a message's error", version.Error)
	if version.Status.Open() {
		version.Status = models.VersionCancelled
	}
	for _, count := range []**int{&version.Usage.InputTokens, &version.Usage.OutputTokens} {
		if n := models.Deref(*count); n < 0 || n > math.MaxInt32 {
			*count = nil
		}
	}
	if excess := f.metadata(&version.Metadata); excess != "" {
		version.Parts = append(version.Parts, models.Part{Kind: models.PartData, Type: "metadata", Data: &excess})
		f.warnf("a version's metadata was past its limits; what did not fit is kept as a data part")
	}
	callIDs := tree.Names{}
	for i := range version.Parts {
		f.part(&version.Parts[i], callIDs)
	}
	var weighed models.MessageVersion
	weighed.SetParts(version.Parts)
	f.bytes += weighed.Bytes()
	f.atMost(weighed.Bytes(), f.limits.MessageBytes, "bytes", "--max-message-bytes", "the message %.80q", node.SourceID)
	for _, session := range version.Sessions {
		f.session(session)
	}
}

func (f *fitter) part(part *models.Part, callIDs tree.Names) {
	switch part.Kind {
	case models.PartText, models.PartReasoning:
	case models.PartToolCall:
		f.key("a tool's name", &part.Name, "unknown")
		f.key("a tool call's id", &part.CallID, "call")
		part.CallID, part.Step = models.Text(callIDs.Unique(string(part.CallID))), min(max(part.Step, 0), math.MaxInt32)
		if part.Status != models.ToolCallSucceeded && part.Status != models.ToolCallFailed {
			part.Status = models.ToolCallPending
		}
	case models.PartAttachment:
		f.name("a file's name", part.Filename)
		f.name("a media type", part.MediaType)
	case models.PartData:
		f.key("a data part's type", &part.Type, "unknown")
	default:
		*part = models.Part{Kind: models.PartData, Type: "unknown", Data: new(encode(part))}
	}
	f.trimMetadata("a part", part.Meta)
	f.json(part.Input)
	f.json(part.Output)
	f.json(part.Data)
}
