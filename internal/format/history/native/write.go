package native

import (
	"bufio"
	"cmp"
	"fmt"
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

// set adds a member unless its value is the zero value.
func set[T comparable](f fields, name string, value T) {
	var zero T
	if value != zero {
		f[name] = value
	}
}

func (f fields) setObject(name string, value metadata) {
	if len(value.Object) > 0 {
		f[name] = value
	}
}

// setTime writes a time in milliseconds, as V2 requires. If that would not read back exactly, it
// also writes the exact time to the extension object.
func (f fields) setTime(name string, t time.Time, extension fields) {
	if t.IsZero() {
		return
	}
	f[name] = t.UnixMilli()
	if t.UnixMicro()%1000 != 0 || t.UnixMilli() < minMilliseconds || t.UnixMilli() >= minMilliseconds*1e3 {
		extension[name] = exactTime(t)
	}
}

// setExtension adds the extension object, with the remaining metadata in it, unless it is empty.
func (f fields) setExtension(extension fields, rest metadata) {
	if extension.setObject("metadata", rest); len(extension) > 0 {
		f[extensionKey] = extension
	}
}

// WriteWhole is like Write for a conversation whose nodes are all in memory.
func WriteWhole(out io.Writer, c *tree.Conversation) error {
	return Write(out, c, withoutErrors(OldestFirst(c.Nodes)), withoutErrors(c.Sessions))
}

func withoutErrors[T any](items []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	}
}

// OldestFirst puts nodes in the order in which they were made, as far as that is known.
func OldestFirst(nodes []*tree.Node) []*tree.Node {
	return slices.SortedStableFunc(slices.Values(nodes), func(a, b *tree.Node) int { return cmp.Compare(a.Sequence, b.Sequence) })
}

// Write writes a conversation as V2, on one line. It uses c.Nodes, with siblings in order, only for
// the tree's structure and the bookmarks. The complete nodes come from content, oldest first, and
// c.Sessions from sessions, so that they need not all be in memory.
func Write(out io.Writer, c *tree.Conversation, content iter.Seq2[*tree.Node, error], sessions iter.Seq2[*tree.Session, error]) error {
	w := &writer{out: bufio.NewWriter(out), treeLayout: layoutOf(c)}
	w.raw(`{"schema":2,`)
	w.members(w.header(c))
	w.raw(`,"bookmarks":{`)
	for i, node := range w.bookmarked {
		w.key(i, node.SourceID)
		w.value(models.Deref(node.Bookmark.Label))
	}
	w.raw(`},"nodes":{`)
	written := 0
	if w.syntheticRoot != "" {
		w.key(written, w.syntheticRoot)
		w.value(fields{
			"id": w.syntheticRoot, "type": "separator", "role": "", "parent": nil, "children": w.children[""],
			"currentVersionId": "", "versions": fields{}, extensionKey: fields{"joinsRoots": true},
		})
		written++
	}
	for node, err := range content {
		if err != nil {
			return fmt.Errorf("load a node to write: %w", err)
		}
		if w.err != nil {
			return fmt.Errorf("write the conversation: %w", w.err)
		}
		w.key(written, node.SourceID)
		w.node(node)
		written++
	}
	w.raw("}")
	w.sessions(sessions)
	if len(c.Files) > 0 {
		w.key(1, filesKey)
		w.value(c.Files)
	}
	w.raw("}")
	if err := cmp.Or(w.err, w.out.Flush()); err != nil {
		return fmt.Errorf("write the conversation: %w", err)
	}
	return nil
}

// treeLayout is what a V2 file says about the tree as a whole.
type treeLayout struct {
	// children maps a node's id to the ids of its children. The roots are under "".
	children   map[string][]string
	worldLine  []string
	bookmarked []*tree.Node
	// syntheticRoot is the id of a separator that is added above the roots if there are several,
	// because V2 allows only one root.
	syntheticRoot string
}

func layoutOf(c *tree.Conversation) treeLayout {
	s := treeLayout{children: map[string][]string{}, worldLine: []string{}}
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
		for s.syntheticRoot = "roots"; byID[s.syntheticRoot] != nil; {
			s.syntheticRoot += "_"
		}
		s.worldLine = append(s.worldLine, s.syntheticRoot)
	}
	slices.Reverse(s.worldLine)
	return s
}

// writer writes JSON piece by piece, for the objects whose keys must stay in order. After an error
// it writes nothing more, and keeps the error in err.
type writer struct {
	treeLayout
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

func (w *writer) sessions(sessions iter.Seq2[*tree.Session, error]) {
	before, after := `,"`+sessionsKey+`":[`, ""
	for session, err := range sessions {
		if w.err = cmp.Or(w.err, err); w.err != nil {
			return
		}
		w.raw(before)
		w.value(SessionFields(session))
		before, after = ",", "]"
	}
	w.raw(after)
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
	rest.restoreExtras(conversationExtras, header)
	header.setExtension(extension, rest)
	return header
}

func (w *writer) node(node *tree.Node) {
	role := strings.ToLower(string(node.Role))
	written := fields{
		"id": node.SourceID, "type": strings.ToLower(string(node.Kind)), "role": role, "currentVersionId": "",
		"parent": nil, "children": append([]string{}, w.children[node.SourceID]...),
	}
	set(written, "parent", cmp.Or(node.Parent, w.syntheticRoot))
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
	rest.restoreExtras(nodeExtras, written)
	written.setExtension(extension, rest)

	w.raw("{")
	w.members(written)
	w.raw(`,"versions":{`)
	for i, version := range node.Versions {
		w.key(i, version.SourceID)
		w.value(versionFields(role, version))
	}
	w.raw("}}")
}
