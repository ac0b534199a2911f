package models

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"time"

	"github.com/google/uuid"
)

// DefaultPageSize applies if a request gives no page size.
const DefaultPageSize = 50

// PageRequest asks for the first items that follow a cursor, or an offset.
type PageRequest struct {
	First  *int
	After  *Text
	Offset *int
}

// Size returns the number of items asked for.
func (r PageRequest) Size() int {
	if r.First == nil {
		return DefaultPageSize
	}
	return *r.First
}

// Page is one page of a list.
type Page[T any] struct {
	Nodes                []*T
	HasNext, HasPrevious bool
	CursorOf             func(*T) string
	// Count returns the length of the whole list. It is called only if the client asks for the
	// total.
	Count func(context.Context) (int, error)
}

// Edge is an item of a page with its cursor.
type Edge[T any] struct {
	Cursor string
	Node   *T
}

// PageInfo says where a page lies in its list.
type PageInfo struct {
	HasNextPage, HasPreviousPage bool
	StartCursor, EndCursor       *string
}

// These are the schema's names for pages and their edges.
type (
	ThinkingSessionConnection = Page[ThinkingSession]
	ThinkingSessionEdge       = Edge[ThinkingSession]
	ConversationConnection    = Page[Conversation]
	ConversationEdge          = Edge[Conversation]
	ChatNodeConnection        = Page[ChatNode]
	ChatNodeEdge              = Edge[ChatNode]
	UserConnection            = Page[User]
	UserEdge                  = Edge[User]
	FeedbackConnection        = Page[Feedback]
	FeedbackEdge              = Edge[Feedback]
)

// NewPage builds a page from rows. The caller fetches one row more than the page size, which shows
// whether there is a next page.
func NewPage[T any](request PageRequest, rows []*T, cursorOf func(*T) string, count func(context.Context) (int, error)) *Page[T] {
	return &Page[T]{
		Nodes:       rows[:min(len(rows), request.Size())],
		HasNext:     len(rows) > request.Size(),
		HasPrevious: request.After != nil || Deref(request.Offset) > 0,
		CursorOf:    cursorOf,
		Count:       count,
	}
}

// Edges pairs the items with their cursors.
func (p *Page[T]) Edges() []*Edge[T] {
	edges := make([]*Edge[T], len(p.Nodes))
	for i, node := range p.Nodes {
		edges[i] = &Edge[T]{Cursor: p.CursorOf(node), Node: node}
	}
	return edges
}

// PageInfo says where the page lies in its list.
func (p *Page[T]) PageInfo() *PageInfo {
	info := &PageInfo{HasNextPage: p.HasNext, HasPreviousPage: p.HasPrevious}
	if len(p.Nodes) > 0 {
		info.StartCursor = new(p.CursorOf(p.Nodes[0]))
		info.EndCursor = new(p.CursorOf(p.Nodes[len(p.Nodes)-1]))
	}
	return info
}

// TotalCount returns the length of the whole list.
func (p *Page[T]) TotalCount(ctx context.Context) (int, error) { return p.Count(ctx) }

// ListOrder identifies how a list is sorted. A page cursor is valid only for lists of the same
// order.
type ListOrder byte

// These are the orders of the paged lists.
const (
	BySessionAge   ListOrder = 's'
	ByActivity     ListOrder = 'a'
	ByNodeSequence ListOrder = 'n'
	ByPath         ListOrder = 'p'
	ByChildAge     ListOrder = 'c'
	ByUserAge      ListOrder = 'u'
	ByFeedbackAge  ListOrder = 'f'
)

// PageKey is an item's position in a list: the value that the list is sorted by, then the item's
// id.
type PageKey struct {
	Rank int64
	ID   uuid.UUID
}

// Time interprets the rank as microseconds since the Unix epoch.
func (k PageKey) Time() time.Time { return time.UnixMicro(k.Rank).UTC() }

const pageCursorBytes = 1 + 8 + 16

// A rank may be read as a time, so it must stay within the years 1 to 9999.
const minRank, maxRank = -62135596800e6, 253402300799e6

// Cursor writes the key as an opaque string.
func (o ListOrder) Cursor(key PageKey) string {
	raw := binary.BigEndian.AppendUint64([]byte{byte(o)}, uint64(key.Rank))
	return base64.RawURLEncoding.EncodeToString(append(raw, key.ID[:]...))
}

// PageCursor decodes a cursor of a list with that order. It returns nil if the cursor is nil or
// invalid, and records an error if it is invalid.
func (c *Checker) PageCursor(field string, cursor *Text, order ListOrder) *PageKey {
	if cursor == nil {
		return nil
	}
	raw, err := base64.RawURLEncoding.Strict().DecodeString(string(*cursor))
	if err == nil && len(raw) == pageCursorBytes && raw[0] == byte(order) {
		key := PageKey{Rank: int64(binary.BigEndian.Uint64(raw[1:])), ID: uuid.UUID(raw[9:])}
		if key.Rank >= minRank && key.Rank <= maxRank {
			return &key
		}
	}
	c.Fail(BadInput(field, "%s is not a cursor of this list", field))
	return nil
}

// Page checks a request for a page, and returns the key that it starts after.
func (c *Checker) Page(request PageRequest, order ListOrder) *PageKey {
	c.PageSize("first", request.First)
	c.AtLeast("offset", request.Offset, 0)
	if request.After != nil && Deref(request.Offset) > 0 {
		c.Fail(BadInput("offset", "give after or offset, not both"))
	}
	return c.PageCursor("after", request.After, order)
}
