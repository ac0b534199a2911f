package models

import (
	"strings"
	"time"

	"github.com/google/uuid"
)

// Limits bounds what one user can ask of the server. Each limit can be set with a flag.
type Limits struct {
	ThoughtChars         int
	NameChars            int
	ThoughtsPerSession   int
	MessageBytes         int
	MetadataBytes        int
	JSONDepth            int
	Tags                 int
	NodesPerConversation int
	PageSize             int
	// SessionDepth is how many ancestors a sub-agent's session may have.
	SessionDepth int
	FileBytes    int

	// An open version fails after StreamSilence without a chunk, after ToolWait without the results
	// of its tool calls, or after ReplyLease without a heartbeat from the server that generates it.
	StreamSilence, ToolWait, ReplyLease time.Duration

	RequestBytes int
	// RequestValues bounds the memory that decoding a request takes.
	RequestValues int
	QueryDepth    int
	// QueryFields counts a fragment's fields once for each place where it is spread.
	QueryFields            int
	QueryTokens            int
	ResponseObjects        int
	ResponseBytes          int
	OperationTime          time.Duration
	SubscriptionsPerSocket int

	// ImportBytes limits the size of a file, compressed or not. ImportConversationBytes limits the
	// JSON of one conversation in it, which is held in memory.
	ImportBytes, ImportConversationBytes int
}

// DefaultLimits returns the limits that apply unless flags change them.
func DefaultLimits() Limits {
	return Limits{
		ThoughtChars:         10_000,
		NameChars:            255,
		ThoughtsPerSession:   1_000,
		MessageBytes:         8 << 20,
		MetadataBytes:        256 << 10,
		JSONDepth:            64,
		Tags:                 100,
		NodesPerConversation: 100_000,
		PageSize:             1_000,
		SessionDepth:         32,
		FileBytes:            100 << 20,

		StreamSilence: 5 * time.Minute,
		ToolWait:      24 * time.Hour,
		ReplyLease:    15 * time.Second,

		RequestBytes:           16 << 20,
		RequestValues:          1_000_000,
		QueryDepth:             20,
		QueryFields:            1_500,
		QueryTokens:            20_000,
		ResponseObjects:        100_000,
		ResponseBytes:          64 << 20,
		OperationTime:          time.Minute,
		SubscriptionsPerSocket: 200,

		ImportBytes:             8 << 30,
		ImportConversationBytes: 128 << 20,
	}
}

// MaxNameChars is the highest allowed NameChars. A longer name could overflow a Postgres index
// entry.
const MaxNameChars = 600

// MaxBatchSize is the most elements that one mutation adds, attaches or deletes.
const MaxBatchSize = 1_000

// These limits exist because Postgres stores a number without an exponent, and keeps at most 16,383
// digits after the decimal point.
const (
	maxJSONExponent     = 400
	maxJSONNumberLength = 15_000
)

// CheckRequest refuses the JSON text of a request that would be costly to decode.
func (l Limits) CheckRequest(text []byte) error {
	// A JSON value in a request is nested inside the variables and their input objects.
	const envelopeLevels = 10
	stats := JSON(text).measure()
	switch {
	case stats.depth > l.JSONDepth+envelopeLevels:
		return LimitExceeded(l.JSONDepth, "the request holds JSON that is more than %d levels deep", l.JSONDepth)
	case stats.separators > l.RequestValues:
		return LimitExceeded(l.RequestValues, "the request holds more than %d JSON values", l.RequestValues)
	default:
		return nil
	}
}

// Checker applies the limits to the fields of one request, and keeps the first failure.
// A nil value always passes.
type Checker struct {
	limits Limits
	err    error
}

// Check starts checking a request.
func (l Limits) Check() *Checker { return &Checker{limits: l} }

// Err returns the first failure.
func (c *Checker) Err() error { return c.err }

// Fail records err, unless something failed earlier.
func (c *Checker) Fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// atMost records a LIMIT_EXCEEDED error if size is over the limit.
func (c *Checker) atMost(field string, size, limit int, unit string) {
	if size > limit {
		c.Fail(LimitExceeded(limit, "%s has %d %s; the limit is %d", field, size, unit, limit).With("field", field))
	}
}

// NotEmpty refuses the empty string.
func (c *Checker) NotEmpty(field string, text *Text) {
	if text != nil && *text == "" {
		c.Fail(BadInput(field, "%s must not be empty", field))
	}
}

// Name checks the length of a label, which may be empty.
func (c *Checker) Name(field string, name *Text) {
	c.atMost(field, Deref(name).Length(), c.limits.NameChars, "characters")
}

// Key checks a name by which objects are looked up or told apart. It must not be blank.
func (c *Checker) Key(field string, key *Text) {
	if key != nil && key.IsBlank() {
		c.Fail(BadInput(field, "%s must not be empty or blank", field))
	}
	c.Name(field, key)
}

// Thought checks text against the length limit of a thought.
func (c *Checker) Thought(field string, text *Text) {
	c.atMost(field, Deref(text).Length(), c.limits.ThoughtChars, "characters")
}

// Prose checks long text against the size limit of a message.
func (c *Checker) Prose(field string, text *Text) {
	c.atMost(field, len(Deref(text)), c.limits.MessageBytes, "bytes")
}

// AtLeast checks a number's lower bound.
func (c *Checker) AtLeast(field string, n *int, least int) {
	if n != nil && *n < least {
		c.Fail(BadInput(field, "%s must be at least %d, not %d", field, least, *n))
	}
}

// PageSize checks how many items a page asks for.
func (c *Checker) PageSize(field string, size *int) {
	c.AtLeast(field, size, 0)
	c.atMost(field, Deref(size), c.limits.PageSize, "items")
}

// FirstOrLast checks the sizes of a list that can be read from either end.
func (c *Checker) FirstOrLast(first, last *int) {
	c.PageSize("first", first)
	c.PageSize("last", last)
	if first != nil && last != nil {
		c.Fail(BadInput("last", "give first or last, not both"))
	}
}

// Batch checks the number of a batch's elements.
func (c *Checker) Batch(field string, size int) { c.atMost(field, size, MaxBatchSize, "items") }

// BatchIDs checks the ids that a client chose for a batch's elements, which are nil where it chose none.
func (c *Checker) BatchIDs(field string, ids []*uuid.UUID) {
	c.Batch(field, len(ids))
	seen := map[uuid.UUID]bool{}
	for i, id := range ids {
		switch {
		case (id == nil) != (ids[0] == nil):
			c.Fail(InElement(field, i, BadInput("id", "either every element of a batch has an id, or none has")))
		case id == nil:
		case *id == uuid.Nil:
			c.Fail(InElement(field, i, BadInput("id", "the nil UUID cannot be an id")))
		case seen[*id]:
			c.Fail(InElement(field, i, BadInput("id", "an earlier element has the id %s too", id)))
		default:
			seen[*id] = true
		}
	}
}

// Tags checks a conversation's tags.
func (c *Checker) Tags(tags []Text) {
	c.atMost("tags", len(tags), c.limits.Tags, "items")
	for i := range tags {
		c.Key("tags", &tags[i])
	}
}

// JSON checks any value, and returns the bytes that it will take.
func (c *Checker) JSON(field string, value *JSON) int {
	stats := Deref(value).measure()
	if stats.maxExponent > maxJSONExponent {
		c.Fail(BadInput(field, "%s holds a number with an exponent beyond ±%d", field, maxJSONExponent))
	}
	if stats.longestNumber > maxJSONNumberLength {
		c.Fail(BadInput(field, "%s holds a number of more than %d digits", field, maxJSONNumberLength))
	}
	c.atMost(field, stats.depth, c.limits.JSONDepth, "levels")
	return stats.bytes
}

// Metadata checks an object's metadata, and returns what to store.
func (c *Checker) Metadata(value *JSON) JSON {
	if value == nil {
		return EmptyObject
	}
	if !strings.HasPrefix(string(*value), "{") {
		c.Fail(BadInput("metadata", "metadata must be a JSON object"))
	}
	c.atMost("metadata", c.JSON("metadata", value), c.limits.MetadataBytes, "bytes")
	return *value
}

// MergedMetadata applies an update to metadata, and returns what to store.
func (c *Checker) MergedMetadata(current JSON, update Optional[*JSON]) JSON {
	if !update.IsSet() {
		return current
	}
	patch := c.Metadata(update.Value())
	if update.Value() == nil {
		return EmptyObject
	}
	return c.Metadata(new(current.Patch(patch)))
}
