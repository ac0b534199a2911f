package transfer

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

// limiter applies the server's limits to one entry of a file. Names and metadata are cut to fit, with a warning.
// The text of messages and thoughts is never cut: the entry fails instead, and can be imported once the limit
// has been raised.
type limiter struct {
	limits   models.Limits
	warnings []string
	err      error
	// rows and bytes are the entry's size, which decides when a batch is full.
	rows, bytes int
	// sessions lists the entry's thinking sessions, whose thoughts checkThoughts still has to check.
	sessions []*tree.Session
}

func (f *limiter) warnf(format string, args ...any) {
	// Warnings past those that a report shows are only counted.
	if warning := fmt.Sprintf(format, args...); len(f.warnings) > maxWarnings || !slices.Contains(f.warnings, warning) {
		f.warnings = append(f.warnings, warning)
	}
}

const (
	maxNodesFlag        = "--max-nodes"
	maxMessageBytesFlag = "--max-message-bytes"
)

// withFlag completes the error of a limit with what passed the limit, and with the flag that raises it.
func withFlag(subject string, err error, flag string) error {
	return fmt.Errorf("%s%w (%s)", subject, err, flag)
}

// fail makes the entry fail with the error of a limit, unless it has failed already.
func (f *limiter) fail(subject string, err error, flag string) {
	if err != nil && f.err == nil {
		f.err = withFlag(subject, err, flag)
	}
}

func truncate(text models.Text, chars int) models.Text {
	if len(text) <= chars || text.Length() <= chars {
		return text
	}
	return models.Text([]rune(text[:min(len(text), 4*chars)])[:chars-1]) + "…"
}

func (f *limiter) name(what string, name *models.Text) {
	if name == nil {
		return
	}
	if short := truncate(*name, f.limits.NameChars); short != *name {
		*name = short
		f.warnf("%s was cut to %d characters", what, f.limits.NameChars)
	}
}

// key is name for a value that must not be blank.
func (f *limiter) key(what string, key *models.Text, otherwise models.Text) {
	if key.IsBlank() {
		*key = otherwise
	}
	f.name(what, key)
}

func (f *limiter) longText(what string, text *models.Text) {
	f.bytes += len(models.Deref(text))
	check := f.limits.Check()
	check.Prose(what, text)
	f.fail("", check.Err(), maxMessageBytesFlag)
}

func (f *limiter) fitsAsMetadata(value models.JSON) bool {
	check := f.limits.Check()
	check.Metadata(&value)
	return check.Err() == nil
}

// metadata keeps the members that fit, starting with the smallest. It returns the others as a JSON object, or ""
// if all fit.
func (f *limiter) metadata(value *models.JSON) (overflow models.JSON) {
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
		alone, check := mustEncode(map[string]models.JSON{name: members[name]}), f.limits.Check()
		if size := check.JSON("", &alone); check.Err() == nil && size <= room {
			kept[name], room = members[name], room-size
			delete(members, name)
		}
	}
	if *value = mustEncode(kept); len(members) == 0 {
		return ""
	}
	return mustEncode(members)
}

func (f *limiter) trimMetadata(of string, value *models.JSON) {
	if f.metadata(value) != "" {
		f.warnf("the metadata of %s was past its limits; what did not fit is left out", of)
	}
}

// mustEncode is for strings and for JSON that has been decoded, which always encode.
func mustEncode(value any) models.JSON {
	encoded, _ := models.EncodeJSON(value)
	return encoded
}

// json turns a value that is too deep, or that has a number which Postgres cannot store, into a string of its
// text.
func (f *limiter) json(value *models.JSON) {
	check := f.limits.Check()
	if check.JSON("", value); check.Err() != nil {
		*value = mustEncode(string(*value))
		f.warnf("a JSON value was past the limits on depth or numbers, and is kept as text")
	}
}

func (f *limiter) dataSource(source *models.DataSource) {
	f.key("a data source's name", &source.Name, "Imported")
	f.trimMetadata("the data source", &source.Metadata)
}

func (f *limiter) conversation(c *tree.Conversation) {
	f.fail("", chat.CheckNodeCount(f.limits, len(c.Nodes)), maxNodesFlag)
	f.longText("the system prompt", c.SystemPrompt)
	f.trimMetadata("the conversation", &c.Metadata)
	if c.DataSource != "" {
		f.key("a data source's name", &c.DataSource, "")
	}
	if c.Tags = slices.DeleteFunc(c.Tags, models.Text.IsBlank); len(c.Tags) > f.limits.Tags {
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
	for _, session := range c.Sessions {
		f.session(session)
	}
	f.title(c)
}

// title gives an untitled conversation the same automatic title that it would get through the API.
func (f *limiter) title(c *tree.Conversation) {
	if !c.Title.IsBlank() {
		if !slices.Contains([]models.TitleSource{models.TitleNone, models.TitleExcerpt, models.TitleModel}, c.TitleSource) {
			c.TitleSource = models.TitleUser
		}
		f.name("the title", &c.Title)
		return
	}
	var titled models.Conversation
	titled.Rename(nil)
	for _, node := range native.OldestFirst(c.Nodes) {
		if node.Kind != models.NodeMessage {
			continue
		}
		current := node.Versions[node.Current]
		if chat.TitleFromMessage(&titled, &models.ChatNode{Role: &node.Role, Hidden: node.Hidden}, &models.MessageVersion{Status: current.Status, StoredParts: &current.Parts}) {
			break
		}
	}
	c.Title, c.TitleSource = titled.Title, titled.TitleSource
}

func (f *limiter) version(node *tree.Node, version *tree.Version) {
	f.rows++
	f.name("an author's name", version.Author)
	f.longText("a message's error", version.Error)
	f.longText("a comment", models.Deref(version.Feedback).Comment)
	if version.Status.Open() {
		version.Status = models.VersionCancelled
	}
	for _, count := range []**int{&version.Usage.InputTokens, &version.Usage.OutputTokens} {
		if n := models.Deref(*count); n < 0 || n > math.MaxInt32 {
			*count = nil
		}
	}
	if overflow := f.metadata(&version.Metadata); overflow != "" {
		version.Parts = append(version.Parts, models.Part{Kind: models.PartData, Type: "metadata", Data: &overflow})
		f.warnf("a version's metadata was past its limits; what did not fit is kept as a data part")
	}
	callIDs := tree.IDSet{}
	for i := range version.Parts {
		f.part(&version.Parts[i], callIDs)
	}
	check := f.limits.Check()
	if f.bytes += check.MessageSize("", version.Parts); check.Err() != nil {
		f.fail(fmt.Sprintf("the message %.80q", node.SourceID), check.Err(), maxMessageBytesFlag)
	}
	for _, session := range version.Sessions {
		f.session(session)
	}
}

func (f *limiter) part(part *models.Part, callIDs tree.IDSet) {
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
		*part = models.Part{Kind: models.PartData, Type: "unknown", Data: new(mustEncode(part))}
	}
	// An id in a file means nothing here. Only storeFiles gives a part its file.
	part.FileID = nil
	f.trimMetadata("a part", part.Meta)
	f.json(part.Input)
	f.json(part.Output)
	f.json(part.Data)
}
