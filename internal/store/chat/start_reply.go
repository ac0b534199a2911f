package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// ResolveOptions checks a reply's options, and fills in their model and context size.
type ResolveOptions func(*models.ReplyOptions) (models.ReplyOptions, error)

// StartReply adds an empty, STREAMING assistant message under the parent. The
// worldLine moves to it only where the parent is on it. started is false for a
// repeat; otherwise the caller must write the reply.
func (s *Store) StartReply(ctx context.Context, user uuid.UUID, input models.GenerateReplyInput, resolve ResolveOptions) (version *models.MessageVersion, started bool, err error) {
	version, err = postgres.Once(ctx, s.DB, postgres.Creation[*models.MessageVersion]{
		User: user, Name: "generateReply", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.MessageVersion, error) {
			options, err := resolve(input.Options)
			if err := s.admit(ctx, user, err); err != nil {
				return nil, err
			}
			var reply newNode
			_, _, err = changeAt(ctx, s, user, input.ParentID, func(ctx context.Context, t *tree, parent *models.ChatNode) (err error) {
				request := nodeRequest{id: input.ID, conversation: t.ID, role: new(models.RoleAssistant), message: emptyReply(nil, options)}
				if reply, err = request.newNode(user, s.Limits, hash); err != nil {
					return err
				}
				reply.version.Run = 1
				if err := t.placeReply(ctx, parent, reply); err != nil {
					return err
				}
				return t.requestReply(ctx, reply.ChatNode, reply.version, options)
			})
			started = err == nil
			return reply.version, err
		},
		Recall: func(made postgres.Identity) (*models.MessageVersion, error) {
			versions, err := readVersions(ctx, s.DB.Reads, s.versions(user).Where("node_id = ? AND request_hash = ?", made.ID, made.RequestHash))
			if len(versions) == 0 && err == nil {
				err = models.Errorf(models.CodeNotFound, "the reply that had the id %s has been deleted", made.ID)
			}
			if err != nil {
				return nil, err
			}
			return versions[0], nil
		},
	})
	return version, started, err
}

// RestartReply is StartReply for another version of an assistant's message.
func (s *Store) RestartReply(ctx context.Context, user uuid.UUID, input models.RegenerateReplyInput, resolve ResolveOptions) (version *models.MessageVersion, started bool, err error) {
	version, err = postgres.Once(ctx, s.DB, postgres.Creation[*models.MessageVersion]{
		User: user, Name: "regenerateReply", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.MessageVersion, error) {
			options, err := resolve(input.Options)
			if err != nil {
				return nil, err
			}
			reply, err := emptyReply(input.ID, options).NewVersion(user, s.Limits)
			if err := s.admit(ctx, user, err); err != nil {
				return nil, err
			}
			reply.Run, reply.RequestHash = 1, hash
			_, _, err = changeAt(ctx, s, user, input.NodeID, func(ctx context.Context, t *tree, node *models.ChatNode) error {
				if models.Deref(node.Role) != models.RoleAssistant {
					return models.BadInput("nodeId", "the node %s is not an assistant's message; use generateReply to answer it", node.ID)
				}
				if err := t.addVersion(ctx, node, reply); err != nil {
					return err
				}
				return t.requestReply(ctx, node, reply, options)
			})
			started = err == nil
			return reply, err
		},
		Recall: func(made postgres.Identity) (*models.MessageVersion, error) { return s.Version(ctx, user, made.ID) },
	})
	return version, started, err
}

func emptyReply(id *uuid.UUID, options models.ReplyOptions) *models.MessageInput {
	return &models.MessageInput{ID: id, Author: options.Model, Streaming: true}
}

func (t *tree) placeReply(ctx context.Context, parent *models.ChatNode, reply newNode) error {
	if parent.OnWorldLine {
		return t.branch(ctx, &parent.ID, reply, false)
	}
	reply.ParentID, reply.Depth = &parent.ID, parent.Depth+1
	return t.insertNode(ctx, reply)
}

// requestReply keeps the options for whichever replica goes on with the reply, and opens its session if it may think.
func (t *tree) requestReply(ctx context.Context, node *models.ChatNode, version *models.MessageVersion, options models.ReplyOptions) error {
	request := &models.ReplyRequest{VersionID: version.ID, UserID: t.UserID, Options: options}
	if options.Think {
		input := models.CreateSessionInput{Agent: options.Model, VersionID: &version.ID}
		if node.ParentID != nil {
			asked, err := readVersions(ctx, t.tx, t.versionsOf(*node.ParentID).Where("is_current"))
			if err != nil {
				return err
			}
			if len(asked) > 0 {
				input.ProblemStatement = new(asked[0].Content())
			}
		}
		session, err := input.NewSession(t.UserID, t.store.Limits)
		if err != nil {
			return err
		}
		if err := thinking.InsertSession(ctx, t.tx, session); err != nil {
			return err
		}
		request.SessionID = &session.ID
	}
	_, err := t.tx.NewInsert().Model(request).Returning("NULL").Exec(ctx)
	return err
}
