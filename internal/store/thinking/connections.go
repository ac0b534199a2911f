package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/models"
)

// maxBranches bounds a connection's row and its answers. The oldest branch is forgotten first.
const maxBranches = 1_000

// connection is a row of mcp_connections.
type connection struct {
	UserID, Key uuid.UUID
	// SessionID stays after the session has closed, until the next one begins.
	SessionID     *uuid.UUID
	HistoryLength int
	Branches      models.JSON
	LastCall      []byte
}

// lockConnection makes the row if need be. Its lock makes parallel calls take turns, on any replicas.
func lockConnection(ctx context.Context, tx bun.IDB, user, key uuid.UUID) (*connection, error) {
	return postgres.First[connection](ctx, tx.NewRaw(`INSERT INTO mcp_connections (user_id, key) VALUES (?, ?)
		ON CONFLICT (user_id, key) DO UPDATE SET used_at = now() RETURNING *`, user, key))
}

func (c *connection) save(ctx context.Context, tx bun.IDB) error {
	_, err := tx.ExecContext(ctx, `UPDATE mcp_connections SET session_id = ?session_id, history_length = ?history_length,
		branches = ?branches, last_call = ?last_call WHERE user_id = ?user_id AND key = ?key`, c)
	return err
}

// count takes note of a stored thought. As in the reference server, a branch needs both of its fields.
func (c *connection) count(call sequential.Call) error {
	c.HistoryLength++
	branches, err := c.branchIDs()
	if err != nil || call.BranchFromThought == 0 || call.BranchID == "" || slices.Contains(branches, call.BranchID) {
		return err
	}
	branches = append(branches, call.BranchID)
	c.Branches, err = models.EncodeJSON(branches[max(len(branches)-maxBranches, 0):])
	return err
}

// branchIDs lists the branches, oldest first.
func (c *connection) branchIDs() ([]models.Text, error) {
	var ids []models.Text
	err := json.Unmarshal([]byte(c.Branches), &ids)
	return ids, err
}

// likeObjectKeys orders ids as the reference server does, which lists the keys
// of a JavaScript object: array indexes ascending, then the others as they came.
func likeObjectKeys(a, b models.Text) int {
	rank := func(id models.Text) uint64 {
		if index, err := strconv.ParseUint(string(id), 10, 32); err == nil && strconv.FormatUint(index, 10) == string(id) {
			return index
		}
		return math.MaxUint32
	}
	return cmp.Compare(rank(a), rank(b))
}

// currentSession is the session that the connection last thought in, if any.
func currentSession(ctx context.Context, db bun.IDB, user, key uuid.UUID) (*uuid.UUID, error) {
	row, err := postgres.First[connection](ctx, db.NewRaw("SELECT session_id FROM mcp_connections WHERE user_id = ? AND key = ?", user, key))
	return models.Deref(row).SessionID, err
}

func forgetConnection(ctx context.Context, db bun.IDB, user, key uuid.UUID) error {
	_, err := db.ExecContext(ctx, "DELETE FROM mcp_connections WHERE user_id = ? AND key = ?", user, key)
	return err
}

// ExpireConnections forgets one batch of anyone's connections that have had no
// thought for longer than the retention. It reports whether more may be left.
func ExpireConnections(ctx context.Context, db bun.IDB, retention time.Duration) (more bool, err error) {
	const batch = 1_000
	result, err := db.ExecContext(ctx, `DELETE FROM mcp_connections WHERE (user_id, key) IN (
		SELECT user_id, key FROM mcp_connections WHERE used_at < now() - make_interval(secs => ?) LIMIT ? FOR UPDATE SKIP LOCKED)`,
		retention.Seconds(), batch)
	if err != nil {
		return false, err
	}
	deleted, err := result.RowsAffected()
	return deleted == batch, err
}
