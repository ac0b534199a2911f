package thinking

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// maxBranches bounds a connection's row and the answers that list its branches. The oldest branch is forgotten first.
const maxBranches = 1_000

// Connection is what the server remembers about an MCP client between its calls. It is stored, so that any
// replica can serve the next call.
type Connection struct {
	UserID uuid.UUID
	// Key tells one user's connections apart.
	Key uuid.UUID
	// SessionID is the session of the latest thought. It stays after that session has closed.
	SessionID *uuid.UUID
	// HistoryLength counts the connection's thoughts, across sessions.
	HistoryLength int
	// Branches is a JSON array of the branches' ids, oldest first.
	Branches models.JSON
	// LastCall is the RetryDigest of the latest thought.
	LastCall []byte
}

// BranchIDs returns the ids of the connection's branches, oldest first.
func (c *Connection) BranchIDs() (ids []models.Text, err error) {
	defer failure.Wrap(&err, "read a connection's branches")
	err = json.Unmarshal([]byte(c.Branches), &ids)
	return ids, err
}

func (c *Connection) addBranch(id models.Text) error {
	ids, err := c.BranchIDs()
	if err != nil || id == "" || slices.Contains(ids, id) {
		return err
	}
	ids = append(ids, id)
	c.Branches, err = models.EncodeJSON(ids[max(len(ids)-maxBranches, 0):])
	return err
}

// lockConnection creates the row if it is missing. Its lock makes parallel calls take turns, on any replicas.
func lockConnection(ctx context.Context, tx bun.IDB, scope access.Scope, key uuid.UUID) (*Connection, error) {
	return postgres.First[Connection](ctx, tx.NewRaw(`
		INSERT INTO mcp_connections (user_id, key) VALUES (?, ?)
		ON CONFLICT (user_id, key) DO UPDATE SET used_at = now() RETURNING *`, scope.Owner(), key))
}

func (c *Connection) save(ctx context.Context, tx bun.IDB) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE mcp_connections SET session_id = ?session_id, history_length = ?history_length, branches = ?branches, last_call = ?last_call
		WHERE user_id = ?user_id AND key = ?key`, c)
	return err
}

// ConnectionSession returns the id of the session that has the connection's latest thought, or nil.
func (s *Store) ConnectionSession(ctx context.Context, scope access.Scope, key uuid.UUID) (_ *uuid.UUID, err error) {
	defer failure.Wrap(&err, "load an MCP connection")
	row, err := postgres.First[Connection](ctx, s.db.Reads.NewRaw("SELECT session_id FROM mcp_connections WHERE user_id = ? AND key = ?", scope.Owner(), key))
	return models.Deref(row).SessionID, err
}

// DeleteConnection forgets a connection and leaves its session as it is. A read-only client may end its own
// connection too, because a connection is not part of the user's data.
func (s *Store) DeleteConnection(ctx context.Context, scope access.Scope, key uuid.UUID) (err error) {
	defer failure.Wrap(&err, "delete an MCP connection")
	_, err = s.db.Writes.NewRaw("DELETE FROM mcp_connections WHERE user_id = ? AND key = ?", scope.Owner(), key).Exec(ctx)
	return err
}

// ExpireConnections forgets one batch of any user's connections that have had no thought for longer than
// the retention. It reports whether more may be left.
func (s *Store) ExpireConnections(ctx context.Context, retention time.Duration) (more bool, err error) {
	defer failure.Wrap(&err, "expire MCP connections")
	const batchSize = 1_000
	expired, err := postgres.All[uuid.UUID](ctx, s.db.Writes.NewRaw(`
		DELETE FROM mcp_connections WHERE (user_id, key) IN (
			SELECT user_id, key FROM mcp_connections WHERE used_at < now() - make_interval(secs => ?) LIMIT ? FOR UPDATE SKIP LOCKED)
		RETURNING key`, retention.Seconds(), batchSize))
	return len(expired) == batchSize, err
}
