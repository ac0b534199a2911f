package chat

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const (
	messagesField = "messages"
	// maxClockSkew is how far a client's clock may be ahead of the server's.
	maxClockSkew = time.Minute
)

// AppendMessages adds a batch of messages at the end of the worldLine, or none of them. It fails as AppendMessage does.
func (s *Store) AppendMessages(ctx context.Context, scope access.Scope, input models.AppendMessagesInput) (_ []*models.ChatNode, err error) {
	defer failure.Wrap(&err, "append a batch of messages")
	size := len(input.Messages)
	nodeIDs, versionIDs := make([]*uuid.UUID, size), make([]*uuid.UUID, size)
	for i, message := range input.Messages {
		nodeIDs[i], versionIDs[i] = message.ID, message.Message.ID
	}
	check := s.limits.Check()
	if check.BatchIDs(messagesField, nodeIDs); check.Err() != nil {
		return nil, check.Err()
	}
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[[]*models.ChatNode]{
		Scope: scope, Name: "appendMessages", Input: input, IDs: slices.Concat(nodeIDs, versionIDs), Batch: messagesField, BatchSize: size,
		Create: func(hash []byte) ([]*models.ChatNode, error) {
			nodes, err := s.newNodes(ctx, scope, input, hash)
			if err := s.checkQuotaIfValid(ctx, scope, err); err != nil {
				return nil, err
			}
			var stored []*models.ChatNode
			_, err = s.changeTree(ctx, scope, input.ConversationID, func(ctx context.Context, t *lockedTree) (err error) {
				stored, err = t.appendBatch(ctx, input, nodes)
				return err
			})
			return stored, err
		},
		LoadExisting: func(existing postgres.Object) ([]*models.ChatNode, error) {
			if nodeIDs[0] == nil {
				return s.nodesOfRequest(ctx, scope, input, existing)
			}
			return postgres.ExistingBatch(messagesField, nodeIDs, func(ids []uuid.UUID) (map[uuid.UUID]*models.ChatNode, error) {
				return s.NodesByID(ctx, scope, ids)
			})
		},
	})
}

// nodesOfRequest finds the nodes of a repeated batch in which only versions have ids.
func (s *Store) nodesOfRequest(ctx context.Context, scope access.Scope, input models.AppendMessagesInput, version postgres.Object) ([]*models.ChatNode, error) {
	nodes, err := postgres.All[*models.ChatNode](ctx,
		nodesOf(s.db.Reads, scope, input.ConversationID).Where("request_hash = ?", version.RequestHash).Order("sequence"))
	if err == nil && len(nodes) != len(input.Messages) {
		return nil, models.Errorf(models.CodeNotFound, "some of the batch's messages have been deleted")
	}
	return nodes, err
}

func (s *Store) newNodes(ctx context.Context, scope access.Scope, input models.AppendMessagesInput, hash []byte) ([]newNode, error) {
	nodes, ids, externalIDs := make([]newNode, len(input.Messages)), map[uuid.UUID]bool{}, map[models.Text]bool{}
	for i, message := range input.Messages {
		check := s.limits.Check()
		check.Fail(s.files.Describe(ctx, scope, message.Message.Parts...))
		request := nodeRequest{id: message.ID, externalID: message.ExternalID, conversation: input.ConversationID, role: &message.Role, message: &message.Message}
		node, err := request.newNode(scope, s.limits, hash)
		check.Fail(err)
		if at := message.CreatedAt; at != nil && (at.Unix() < 0 || time.Until(*at) > maxClockSkew) {
			check.Fail(models.BadInput("createdAt", "createdAt must not be before 1970 or in the future"))
		}
		if ids[node.ID] || ids[node.version.ID] {
			check.Fail(models.BadInput("id", "an earlier element has the same id"))
		}
		if message.ExternalID != nil && externalIDs[*message.ExternalID] {
			check.Fail(errExternalIDTaken(message.ExternalID))
		}
		if check.Err() != nil {
			return nil, models.InElement(messagesField, i, check.Err())
		}
		nodes[i], ids[node.ID], ids[node.version.ID], externalIDs[models.Deref(message.ExternalID)] = node, true, true, true
	}
	return nodes, nil
}

func (t *lockedTree) appendBatch(ctx context.Context, input models.AppendMessagesInput, batch []newNode) ([]*models.ChatNode, error) {
	if err := t.checkLeaf(input.ExpectedLeafID); err != nil || len(batch) == 0 {
		return nil, err
	}
	if err := postgres.PlanByIndex(ctx, t.tx); err != nil {
		return nil, err
	}
	if err := t.requireFreeExternalIDs(ctx, batch); err != nil {
		return nil, err
	}
	tree := &growingTree{lockedTree: *t}
	if err := t.tx.NewRaw("SELECT clock_timestamp()").Scan(ctx, &tree.now); err != nil {
		return nil, err
	}
	nodes, versions := make([]*models.ChatNode, len(batch)), make([]*models.MessageVersion, len(batch))
	for i, node := range batch {
		if err := tree.add(node, models.Optional[*uuid.UUID]{}); err != nil {
			return nil, models.InElement(messagesField, i, err)
		}
		if at := input.Messages[i].CreatedAt; at != nil {
			node.CreatedAt, node.version.CreatedAt = at.Truncate(time.Microsecond), at.Truncate(time.Microsecond)
		}
		nodes[i], versions[i] = node.ChatNode, node.version
	}
	*t = tree.lockedTree
	return nodes, t.store.storeAppended(ctx, t.tx.Tx, []*models.Conversation{t.Conversation}, nodes, versions)
}

// requireFreeExternalIDs asks before the insert, because Postgres's error would not say which element is at fault.
func (t *lockedTree) requireFreeExternalIDs(ctx context.Context, batch []newNode) error {
	var given []models.Text
	for _, node := range batch {
		if node.ExternalID != nil {
			given = append(given, *node.ExternalID)
		}
	}
	if len(given) == 0 {
		return nil
	}
	taken, err := postgres.All[models.Text](ctx, t.nodes().Column("external_id").Where("external_id IN (?)", bun.List(given)))
	for i, node := range batch {
		if node.ExternalID != nil && slices.Contains(taken, *node.ExternalID) {
			return models.InElement(messagesField, i, errExternalIDTaken(node.ExternalID))
		}
	}
	return err
}
