package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// PathRequest asks for a part of a path through a tree. Its fields are the arguments of Conversation.messages.
type PathRequest struct {
	First, Last     *int
	After, Before   *models.Text
	Through, Around *uuid.UUID
}

// anchor returns the name of the first argument that points at a node. Such an argument fits only one
// conversation.
func (r PathRequest) anchor() string {
	switch {
	case r.After != nil:
		return "after"
	case r.Before != nil:
		return "before"
	case r.Through != nil:
		return "through"
	case r.Around != nil:
		return "around"
	default:
		return ""
	}
}

func (r PathRequest) size() int {
	if r.Last != nil {
		return *r.Last
	}
	return models.PageRequest{First: r.First}.Size()
}

// depthRange covers the depths from `from` up to, but not including, `to`.
type depthRange struct{ from, to int }

// take shortens the range to the requested size, keeping its start for `first` and its end otherwise.
func (r PathRequest) take(within depthRange) depthRange {
	within.to = max(within.to, within.from)
	if r.First != nil {
		return depthRange{within.from, min(within.to, within.from+r.size())}
	}
	return depthRange{max(within.from, within.to-r.size()), within.to}
}

func pathPage(nodes []*models.ChatNode, at depthRange, length int) *models.ChatNodeConnection {
	return &models.ChatNodeConnection{
		Nodes: nodes, HasPrevious: at.from > 0, HasNext: at.to < length, CursorOf: (*models.ChatNode).PathCursor,
		Count: func(context.Context) (int, error) { return length, nil },
	}
}

// Messages loads the requested part of each conversation's path. It returns BAD_INPUT if a cursor or `around`
// names a node that is not on the path.
func (s *Store) Messages(ctx context.Context, scope access.Scope, conversations []*models.Conversation, request PathRequest) (_ map[*models.Conversation]*models.ChatNodeConnection, err error) {
	defer failure.Wrap(&err, "load a page of messages")
	check := s.limits.Check()
	if check.FirstOrLast(request.First, request.Last); check.Err() != nil {
		return nil, check.Err()
	}
	switch anchor := request.anchor(); {
	case anchor == "":
		return s.endPages(ctx, scope, conversations, request)
	case len(conversations) > 1:
		return nil, models.BadInput(anchor, "%s points into one conversation, so it cannot be asked of several", anchor)
	default:
		page, err := s.anchoredPage(ctx, scope, conversations[0].ID, request)
		return map[*models.Conversation]*models.ChatNodeConnection{conversations[0]: page}, err
	}
}

func (s *Store) endPages(ctx context.Context, scope access.Scope, conversations []*models.Conversation, request PathRequest) (map[*models.Conversation]*models.ChatNodeConnection, error) {
	found, err := postgres.Grouped(ctx, postgres.ForEach(s.db.Reads, postgres.Keys(conversations), func(conversation any) *bun.SelectQuery {
		nodes := s.worldLineOf(scope, conversation).Order("depth")
		if request.First != nil {
			return nodes.Where("depth < ?", postgres.Number(request.size()))
		}
		return nodes.Where("depth >= (SELECT path_length FROM conversations WHERE id = ?) - ?", conversation, postgres.Number(request.size()))
	}), conversationID)

	pages := make(map[*models.Conversation]*models.ChatNodeConnection, len(conversations))
	for _, conversation := range conversations {
		nodes, length := found[conversation.ID], conversation.PathLength
		// The nodes may have been read later than the conversation's row. If they include the leaf, they give
		// the path's true length.
		if len(nodes) > 0 {
			reached := nodes[len(nodes)-1].Depth + 1
			if request.First == nil || len(nodes) < request.size() || reached > length {
				length = reached
			}
		}
		pages[conversation] = pathPage(nodes, request.take(depthRange{0, length}), length)
	}
	return pages, err
}

func (s *Store) anchoredPage(ctx context.Context, scope access.Scope, conversationID uuid.UUID, request PathRequest) (*models.ChatNodeConnection, error) {
	check := s.limits.Check()
	after := check.PageCursor("after", request.After, models.ByPath)
	before := check.PageCursor("before", request.Before, models.ByPath)
	if request.Around != nil && (after != nil || before != nil || request.Last != nil) {
		check.Fail(models.BadInput("around", "around goes with first, not with after, before or last"))
	}
	if check.Err() != nil {
		return nil, check.Err()
	}
	var page *models.ChatNodeConnection
	err := s.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		path, err := openPath(ctx, tx, scope, conversationID, request.Through)
		if err != nil {
			return err
		}
		at, err := path.locate(ctx, request, after, before)
		if err != nil {
			return err
		}
		nodes, err := postgres.All[*models.ChatNode](ctx, postgres.Selected(tx, path.nodes(at).Order("depth")))
		page = pathPage(nodes, at, path.length())
		return err
	})
	return page, err
}

// pathReader reads one path of a conversation within one snapshot.
type pathReader struct {
	treePath
	db           bun.IDB
	scope        access.Scope
	conversation *models.Conversation
}

func openPath(ctx context.Context, db bun.IDB, scope access.Scope, conversationID uuid.UUID, through *uuid.UUID) (*pathReader, error) {
	conversation, err := postgres.Get[models.Conversation](ctx, db, scope, conversationID, postgres.NoLock)
	if err != nil {
		return nil, err
	}
	path := &pathReader{treePath: treePath{shared: conversation.PathLength}, db: db, scope: scope, conversation: conversation}
	if through == nil {
		return path, nil
	}
	node, err := nodeIn(ctx, db, scope, conversation, "through", *through)
	if err != nil {
		return nil, err
	}
	path.treePath, err = pathThrough(ctx, db, scope, conversation, node)
	return path, err
}

func (p *pathReader) contains(node *models.ChatNode) bool {
	if node.Depth < p.shared {
		return node.OnWorldLine
	}
	return node.Depth < p.length() && p.tail[node.Depth-p.shared] == node.ID
}

func (p *pathReader) locate(ctx context.Context, request PathRequest, after, before *models.PageKey) (depthRange, error) {
	if request.Around != nil {
		return p.around(ctx, *request.Around, request.size())
	}
	within := depthRange{0, p.length()}
	if after != nil {
		depth, err := p.depthAt(ctx, "after", after)
		if err != nil {
			return within, err
		}
		within.from = depth + 1
	}
	if before != nil {
		depth, err := p.depthAt(ctx, "before", before)
		if err != nil {
			return within, err
		}
		within.to = depth
	}
	return request.take(within), nil
}

// around centres a range on the node. At either end of the path it shifts the range, so that the range keeps its
// size.
func (p *pathReader) around(ctx context.Context, id uuid.UUID, size int) (depthRange, error) {
	node, err := nodeIn(ctx, p.db, p.scope, p.conversation, "around", id)
	if err != nil {
		return depthRange{}, err
	}
	if !p.contains(node) {
		return depthRange{}, models.BadInput("around", "the node %s is not on this path; pass it as through too, to read its branch", id)
	}
	from := max(min(node.Depth-size/2, p.length()-size), 0)
	return depthRange{from, min(from+size, p.length())}, nil
}

func (p *pathReader) depthAt(ctx context.Context, field string, cursor *models.PageKey) (int, error) {
	node, err := postgres.First[models.ChatNode](ctx, postgres.Selected(p.db, postgres.Lookup[models.ChatNode](p.db, p.scope).Where("id = ?", cursor.ID)))
	if err != nil {
		return 0, err
	}
	if node == nil || node.ConversationID != p.conversation.ID || !p.contains(node) {
		return 0, models.BadInput(field, "the node of the cursor in %s is no longer on this path; read the path afresh", field)
	}
	return node.Depth, nil
}

func (p *pathReader) nodes(at depthRange) *bun.SelectQuery {
	const onWorldLine = "conversation_id = ? AND on_world_line AND depth >= ? AND depth < ?"
	nodes := postgres.Select[models.ChatNode](p.db, p.scope)
	if tail := p.tail[max(at.from-p.shared, 0):max(at.to-p.shared, 0)]; len(tail) > 0 {
		return nodes.Where(onWorldLine+" OR id = ANY (?)", p.conversation.ID, postgres.Number(at.from), postgres.Number(p.shared), postgres.IDs(tail))
	}
	return nodes.Where(onWorldLine, p.conversation.ID, postgres.Number(at.from), postgres.Number(at.to))
}
