package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// ResolveOptions checks a reply's options, and fills in the default model and context size.
type ResolveOptions func(*models.ReplyOptions) (models.ReplyOptions, error)

// StartReply adds an empty, STREAMING assistant message under the parent. The worldLine moves to the new message
// only if the parent is on it. If started is true, the caller must write the reply. It is false for a repeated
// request.
func (s *Store) StartReply(ctx context.Context, scope access.Scope, input models.GenerateReplyInput, resolve ResolveOptions) (version *models.MessageVersion, started bool, err error) {
	defer failure.Wrap(&err, "start a reply")
	version, err = postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.MessageVersion]{
		Scope: scope, Name: "generateReply", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.MessageVersion, error) {
			options, err := resolve(input.Options)
			if err := s.checkQuotaIfValid(ctx, scope, err); err != nil {
				return nil, err
			}
			var reply newNode
			_, _, err = changeTreeAt(ctx, s, scope, input.ParentID, func(ctx context.Context, t *lockedTree, parent *models.ChatNode) (err error) {
				request := nodeRequest{id: input.ID, conversation: t.ID, role: new(models.RoleAssistant), message: emptyReply(nil, options)}
				if reply, err = request.newNode(scope, s.limits, hash); err != nil {
					return err
				}
				reply.version.Run, reply.version.RequestHash = 1, hash
				if err := t.placeReply(ctx, parent, reply); err != nil {
					return err
				}
				return t.saveReplyRequest(ctx, reply.ChatNode, reply.version, options)
			})
			started = err == nil
			return reply.version, err
		},
		LoadExisting: func(existing postgres.Object) (*models.MessageVersion, error) {
			versions, err := readVersions(ctx, s.db.Reads, s.versions(scope).Where("node_id = ? AND request_hash = ?", existing.ID, existing.RequestHash))
			if len(versions) == 0 && err == nil {
				err = models.Errorf(models.CodeNotFound, "the reply that had the id %s has been deleted", existing.ID)
			}
			if err != nil {
				return nil, err
			}
			return versions[0], nil
		},
	})
	return version, started, err
}

// RestartReply is StartReply for a new version of an existing assistant message.
func (s *Store) RestartReply(ctx context.Context, scope access.Scope, input models.RegenerateReplyInput, resolve ResolveOptions) (version *models.MessageVersion, started bool, err error) {
	defer failure.Wrap(&err, "regenerate a reply")
	version, err = postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.MessageVersion]{
		Scope: scope, Name: "regenerateReply", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.MessageVersion, error) {
			options, err := resolve(input.Options)
			if err != nil {
				return nil, err
			}
			reply, err := emptyReply(input.ID, options).NewVersion(scope.Owner(), s.limits)
			if err := s.checkQuotaIfValid(ctx, scope, err); err != nil {
				return nil, err
			}
			reply.Run, reply.RequestHash = 1, hash
			_, _, err = changeTreeAt(ctx, s, scope, input.NodeID, func(ctx context.Context, t *lockedTree, node *models.ChatNode) error {
				if models.Deref(node.Role) != models.RoleAssistant {
					return models.BadInput("nodeId", "the node %s is not an assistant's message; use generateReply to answer it", node.ID)
				}
				if err := t.addVersion(ctx, node, reply); err != nil {
					return err
				}
				return t.saveReplyRequest(ctx, node, reply, options)
			})
			started = err == nil
			return reply, err
		},
		LoadExisting: func(existing postgres.Object) (*models.MessageVersion, error) {
			return s.Version(ctx, scope, existing.ID)
		},
	})
	return version, started, err
}

func emptyReply(id *uuid.UUID, options models.ReplyOptions) *models.MessageInput {
	return &models.MessageInput{ID: id, Author: options.Model, Streaming: true}
}

func (t *lockedTree) placeReply(ctx context.Context, parent *models.ChatNode, reply newNode) error {
	if parent.OnWorldLine {
		return t.branch(ctx, &parent.ID, reply, false)
	}
	placeUnder(reply.ChatNode, parent)
	return t.insertNode(ctx, reply)
}

// saveReplyRequest stores the reply's options, so that any replica can go on with the reply. If the model may
// think, it also creates the session for the thoughts.
func (t *lockedTree) saveReplyRequest(ctx context.Context, node *models.ChatNode, version *models.MessageVersion, options models.ReplyOptions) error {
	if err := t.admitRun(ctx, version); err != nil {
		return err
	}
	request := &models.ReplyRequest{VersionID: version.ID, UserID: t.UserID, Options: options}
	if options.Think {
		input := models.CreateSessionInput{Agent: options.Model, VersionID: &version.ID}
		if node.ParentID != nil {
			prompts, err := readVersions(ctx, t.tx, t.versionsOf(*node.ParentID).Where("is_current"))
			if err != nil {
				return err
			}
			if len(prompts) > 0 {
				input.ProblemStatement = new(prompts[0].Content())
			}
		}
		session, err := input.NewSession(t.UserID, t.store.limits)
		if err != nil {
			return err
		}
		if err := thinking.InsertAttachedSession(ctx, t.tx, session, t.Conversation); err != nil {
			return err
		}
		request.SessionID = &session.ID
	}
	_, err := t.tx.NewInsert().Model(request).Returning("NULL").Exec(ctx)
	return err
}
