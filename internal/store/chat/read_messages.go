package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// PathRequest asks for a stretch of a path, as the arguments of Conversation.messages do.
type PathRequest struct {
	First, Last     *int
	After, Before   *models.Text
	Through, Around *uuid.UUID
	Columns         postgres.Columns `json:"-"`
}

// anchor names an argument that points at a node, and so fits one conversation only.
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

// span is the depths from `from` up to, and not including, `to`.
type span struct{ from, to int }

// take keeps as much of the span as was asked for, from its start or from its end.
func (r PathRequest) take(within span) span {
	within.to = max(within.to, within.from)
	if r.First != nil {
		return span{within.from, min(within.to, within.from+r.size())}
	}
	return span{max(within.from, within.to-r.size()), within.to}
}

func pathPage(nodes []*models.ChatNode, at span, length int) *models.ChatNodeConnection {
	return &models.ChatNodeConnection{
		Nodes: nodes, HasPrevious: at.from > 0, HasNext: at.to < length, CursorOf: (*models.ChatNode).PathCursor,
		Count: func(context.Context) (int, error) { return length, nil },
	}
}

// Messages loads that stretch of each conversation's path. A cursor or an
// `around` whose node is not on the path is BAD_INPUT.
func (s *Store) Messages(ctx context.Context, user uuid.UUID, conversations []*models.Conversation, request PathRequest) (map[*models.Conversation]*models.ChatNodeConnection, error) {
	check := s.Limits.Check()
	if check.FirstOrLast(request.First, request.Last); check.Err() != nil {
		return nil, check.Err()
	}
	switch anchor := request.anchor(); {
	case anchor == "":
		return s.endPages(ctx, user, conversations, request)
	case len(conversations) > 1:
		return nil, models.BadInput(anchor, "%s points into one conversation, so it cannot be asked of several", anchor)
	default:
		page, err := s.anchoredPage(ctx, user, conversations[0].ID, request)
		return map[*models.Conversation]*models.ChatNodeConnection{conversations[0]: page}, err
	}
}

func (s *Store) endPages(ctx context.Context, user uuid.UUID, conversations []*models.Conversation, request PathRequest) (map[*models.Conversation]*models.ChatNodeConnection, error) {
	found, err := postgres.Grouped(ctx, postgres.ForEach(s.DB.Reads, postgres.Keys(conversations), func(conversation any) *bun.SelectQuery {
		nodes := s.worldLineOf(user, conversation).Column(request.Columns...).Order("depth")
		if request.First != nil {
			return nodes.Where("depth < ?", request.size())
		}
		return nodes.Where("depth >= (SELECT path_length FROM conversations WHERE id = ?) - ?", conversation, request.size())
	}), conversationID)

	pages := make(map[*models.Conversation]*models.ChatNodeConnection, len(conversations))
	for _, conversation := range conversations {
		nodes, length := found[conversation.ID], conversation.PathLength
		// The nodes may be newer than the conversation's row. Where they reach the leaf, they tell the length.
		if len(nodes) > 0 {
			reached := nodes[len(nodes)-1].Depth + 1
			if request.First == nil || len(nodes) < request.size() || reached > length {
				length = reached
			}
		}
		pages[conversation] = pathPage(nodes, request.take(span{0, length}), length)
	}
	return pages, err
}

func (s *Store) anchoredPage(ctx context.Context, user, conversationID uuid.UUID, request PathRequest) (*models.ChatNodeConnection, error) {
	check := s.Limits.Check()
	after := check.PageCursor("after", request.After, models.ByPath)
	before := check.PageCursor("before", request.Before, models.ByPath)
	if request.Around != nil && (after != nil || before != nil || request.Last != nil) {
		check.Fail(models.BadInput("around", "around goes with first, not with after, before or last"))
	}
	if check.Err() != nil {
		return nil, check.Err()
	}
	var page *models.ChatNodeConnection
	err := s.DB.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		path, err := openPath(ctx, tx, user, conversationID, request.Through)
		if err != nil {
			return err
		}
		at, err := path.locate(ctx, request, after, before)
		if err != nil {
			return err
		}
		nodes, err := postgres.All[*models.ChatNode](ctx, path.nodes(at).Column(request.Columns...).Order("depth"))
		page = pathPage(nodes, at, path.length())
		return err
	})
	return page, err
}

// pathReader reads one route of a conversation in one snapshot.
type pathReader struct {
	route
	db           bun.IDB
	conversation *models.Conversation
}

func openPath(ctx context.Context, db bun.IDB, user, conversationID uuid.UUID, through *uuid.UUID) (*pathReader, error) {
	conversation, err := postgres.Get[models.Conversation](ctx, db, user, conversationID, postgres.NoLock)
	if err != nil {
		return nil, err
	}
	path := &pathReader{route: route{shared: conversation.PathLength}, db: db, conversation: conversation}
	if through == nil {
		return path, nil
	}
	node, err := nodeIn(ctx, db, conversation, "through", *through)
	if err != nil {
		return nil, err
	}
	path.route, err = routeThrough(ctx, db, conversation, node)
	return path, err
}

func (p *pathReader) holds(node *models.ChatNode) bool {
	if node.Depth < p.shared {
		return node.OnWorldLine
	}
	return node.Depth < p.length() && p.tail[node.Depth-p.shared] == node.ID
}

func (p *pathReader) locate(ctx context.Context, request PathRequest, after, before *models.PageKey) (span, error) {
	if request.Around != nil {
		return p.around(ctx, *request.Around, request.size())
	}
	within := span{0, p.length()}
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

// around centres the span on the node, and shifts it at either end of the path to keep its size.
func (p *pathReader) around(ctx context.Context, id uuid.UUID, size int) (span, error) {
	node, err := nodeIn(ctx, p.db, p.conversation, "around", id)
	if err != nil {
		return span{}, err
	}
	if !p.holds(node) {
		return span{}, models.BadInput("around", "the node %s is not on this path; pass it as through too, to read its branch", id)
	}
	from := max(min(node.Depth-size/2, p.length()-size), 0)
	return span{from, min(from+size, p.length())}, nil
}

func (p *pathReader) depthAt(ctx context.Context, field string, cursor *models.PageKey) (int, error) {
	node, err := postgres.First[models.ChatNode](ctx, nodesOf(p.db, p.conversation.UserID, p.conversation.ID).Where("id = ?", cursor.ID))
	if err != nil {
		return 0, err
	}
	if node == nil || !p.holds(node) {
		return 0, models.BadInput(field, "the node of the cursor in %s is no longer on this path; read the path afresh", field)
	}
	return node.Depth, nil
}

func (p *pathReader) nodes(at span) *bun.SelectQuery {
	const onWorldLine = "conversation_id = ? AND on_world_line AND depth >= ? AND depth < ?"
	nodes := postgres.Owned[models.ChatNode](p.db, p.conversation.UserID)
	if tail := p.tail[max(at.from-p.shared, 0):max(at.to-p.shared, 0)]; len(tail) > 0 {
		return nodes.Where(onWorldLine+" OR id = ANY (?)", p.conversation.ID, at.from, p.shared, postgres.IDs(tail))
	}
	return nodes.Where(onWorldLine, p.conversation.ID, at.from, at.to)
}
