package native

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// fields is a JSON object that is being written.
type fields map[string]any

// set leaves a zero value out.
func set[T comparable](f fields, name string, value T) {
	var zero T
	if value != zero {
		f[name] = value
	}
}

func (f fields) setObject(name string, value metadata) {
	if len(value) > 0 {
		f[name] = value
	}
}

// setTime writes V2's milliseconds, and to the extension whatever they cannot say.
func (f fields) setTime(name string, t time.Time, extension fields) {
	if t.IsZero() {
		return
	}
	f[name] = t.UnixMilli()
	if t.UnixMicro()%1000 != 0 || t.UnixMilli() < fewestMilliseconds || t.UnixMilli() >= fewestMilliseconds*1e3 {
		extension[name] = exactTime(t)
	}
}

func (f fields) extend(extension fields, rest metadata) {
	if extension.setObject("metadata", rest); len(extension) > 0 {
		f[extensionKey] = extension
	}
}

// WriteWhole writes a conversation that is all in memory.
func WriteWhole(out io.Writer, c *tree.Conversation) error {
	return Write(out, c, func(yield func(*tree.Node, error) bool) {
		for _, node := range OldestFirst(c.Nodes) {
			if !yield(node, nil) {
				return
			}
		}
	})
}

// OldestFirst puts nodes in the order in which they were made, as far as that is known.
func OldestFirst(nodes []*tree.Node) []*tree.Node {
	return slices.SortedStableFunc(slices.Values(nodes), func(a, b *tree.Node) int { return cmp.Compare(a.Sequence, b.Sequence) })
}

// Write writes a conversation as V2, on one line. Its own Nodes give only the
// tree's shape and the bookmarks, with siblings in their order. The whole nodes
// come from content, oldest first, so that they need not all be in memory.
func Write(out io.Writer, c *tree.Conversation, content iter.Seq2[*tree.Node, error]) error {
	w := &writer{out: bufio.NewWriter(out), shape: shapeOf(c)}
	w.raw(`{"schema":2,`)
	w.members(w.header(c))
	w.raw(`,"bookmarks":{`)
	for i, node := range w.bookmarked {
		w.key(i, node.SourceID)
		w.value(models.Deref(node.Bookmark.Label))
	}
	w.raw(`},"nodes":{`)
	written := 0
	if w.joint != "" {
		w.key(written, w.joint)
		w.value(fields{
			"id": w.joint, "type": "separator", "role": "", "parent": nil, "children": w.children[""],
			"currentVersionId": "", "versions": fields{}, extensionKey: fields{"joinsRoots": true},
		})
		written++
	}
	for node, err := range content {
		if err = cmp.Or(err, w.err); err != nil {
			return err
		}
		w.key(written, node.SourceID)
		w.node(node)
		written++
	}
	w.raw("}}")
	return cmp.Or(w.err, w.out.Flush())
}

// shape is what a V2 file says about the tree as a whole.
type shape struct {
	// children has the roots under "".
	children   map[string][]string
	worldLine  []string
	bookmarked []*tree.Node
	// joint is the id of the separator above several roots, as V2 has room for one.
	joint string
}

func shapeOf(c *tree.Conversation) shape {
	s := shape{children: map[string][]string{}, worldLine: []string{}}
	byID := make(map[string]*tree.Node, len(c.Nodes))
	for _, node := range c.Nodes {
		byID[node.SourceID] = node
		s.children[node.Parent] = append(s.children[node.Parent], node.SourceID)
		if node.Bookmark != nil {
			s.bookmarked = append(s.bookmarked, node)
		}
	}
	slices.SortStableFunc(s.bookmarked, func(a, b *tree.Node) int { return cmp.Compare(a.Bookmark.Order, b.Bookmark.Order) })
	for node := byID[c.ActiveLeaf]; node != nil; node = byID[node.Parent] {
		s.worldLine = append(s.worldLine, node.SourceID)
	}
	if len(s.children[""]) > 1 {
		for s.joint = "roots"; byID[s.joint] != nil; {
			s.joint += "_"
		}
		s.worldLine = append(s.worldLine, s.joint)
	}
	slices.Reverse(s.worldLine)
	return s
}

// writer writes by hand those objects whose keys have an order. It keeps its first failure.
type writer struct {
	shape
	out *bufio.Writer
	err error
}

func (w *writer) raw(text string) {
	if w.err == nil {
		_, w.err = w.out.WriteString(text)
	}
}

func (w *writer) encoded(value any) string {
	text, err := models.EncodeJSON(value)
	w.err = cmp.Or(w.err, err)
	return string(text)
}

func (w *writer) value(value any) { w.raw(w.encoded(value)) }

// members writes an object without its braces.
func (w *writer) members(f fields) {
	w.raw(strings.TrimSuffix(strings.TrimPrefix(w.encoded(f), "{"), "}"))
}

func (w *writer) key(index int, name string) {
	if index > 0 {
		w.raw(",")
	}
	w.value(name)
	w.raw(":")
}

func (w *writer) header(c *tree.Conversation) fields {
	header := fields{
		"type": "history", "id": c.SourceID, "title": c.Title, "tags": append([]models.Text{}, c.Tags...),
		"rootId": nil, "worldLine": w.worldLine,
	}
	if len(w.worldLine) > 0 {
		header["rootId"] = w.worldLine[0]
	}
	set(header, "sysPrompt", c.SystemPrompt)
	extension, rest := fields{}, splitMetadata(c.Metadata)
	header.setTime("timestamp", c.CreatedAt, extension)
	header.setTime("updated", c.UpdatedAt, extension)
	if c.TitleSource != models.TitleUser {
		set(extension, "titleSource", c.TitleSource)
	}
	set(extension, "dataSource", c.DataSource)
	set(extension, "pinned", c.Pinned)
	set(extension, "archived", c.Archived)
	rest.restore(conversationPocket, header)
	header.extend(extension, rest)
	return header
}

func (w *writer) node(node *tree.Node) {
	role := strings.ToLower(string(node.Role))
	written := fields{
		"id": node.SourceID, "type": strings.ToLower(string(node.Kind)), "role": role, "currentVersionId": "",
		"parent": nil, "children": append([]string{}, w.children[node.SourceID]...),
	}
	set(written, "parent", cmp.Or(node.Parent, w.joint))
	set(written, "hidden", node.Hidden)
	set(written, "pinned", node.Pinned)
	extension, rest := fields{}, splitMetadata(node.Metadata)
	if len(node.Versions) > 0 {
		written["currentVersionId"] = node.Versions[node.Current].SourceID
	}
	if len(node.Versions) != 1 || !node.CreatedAt.Equal(node.Versions[0].CreatedAt) {
		set(extension, "timestamp", exactTime(node.CreatedAt))
	}
	set(extension, "lastActive", node.LastActive)
	if bookmark := node.Bookmark; bookmark != nil {
		set(extension, "bookmarked", exactTime(bookmark.CreatedAt))
		set(extension, "emptyLabel", bookmark.Label != nil && *bookmark.Label == "")
	}
	rest.restore(nodePocket, written)
	written.extend(extension, rest)

	w.raw("{")
	w.members(written)
	w.raw(`,"versions":{`)
	for i, version := range node.Versions {
		w.key(i, version.SourceID)
		w.value(versionFields(role, version))
	}
	w.raw("}}")
}
