package postgres

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/uptrace/bun"
)

// walPosition is how far a host has come in the write-ahead log.
type walPosition struct {
	Standby bool
	// System is shared by a primary and its standbys. Each promotion starts a higher Timeline.
	System, Timeline int64
	// Offset lies past every write that a primary has acknowledged, or that a standby shows.
	Offset int64
}

// Only a role with pg_read_all_stats sees which timeline a standby receives. The control file is open to all, and
// is never ahead of the truth, but may lag until the next checkpoint.
const walPositionSQL = `
SELECT json_build_object('standby', standby, 'system', (pg_control_system()).system_identifier,
	'timeline', CASE WHEN standby THEN greatest((pg_stat_get_wal_receiver()).received_tli,
			(pg_control_checkpoint()).timeline_id, (pg_control_recovery()).min_recovery_end_timeline)
		ELSE ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::int END,
	'offset', CASE WHEN standby THEN pg_last_wal_replay_lsn()
		WHEN current_setting('synchronous_commit') = 'off' THEN pg_current_wal_insert_lsn()
		ELSE pg_current_wal_flush_lsn() END - '0/0')::text
FROM pg_is_in_recovery() AS standby`

func readPosition(ctx context.Context, db bun.IConn) (position walPosition, err error) {
	var text []byte
	if err = db.QueryRowContext(ctx, walPositionSQL).Scan(&text); err == nil {
		err = json.Unmarshal(text, &position)
	}
	return position, err
}

func readPositionOf(ctx context.Context, conn *pgconn.PgConn) (position walPosition, err error) {
	results, err := conn.Exec(ctx, walPositionSQL).ReadAll()
	if err == nil {
		err = json.Unmarshal(results[0].Rows[0][0], &position)
	}
	return position, err
}

// AwaitReplication returns once the synchronous standby, if there is one, has everything that the caller has read.
//
// A commit normally becomes visible only after that standby has it. If its wait is cancelled or Postgres restarts,
// it is visible at once, and a failover would still lose it. So call this before acknowledging or announcing
// a write that another transaction made.
func (db *DB) AwaitReplication(ctx context.Context, pool *bun.DB) error {
	if !db.health.synchronous.Load() {
		return nil
	}
	// A commit waits for the standby only if its transaction wrote to the log, and a row lock is the least that does.
	if _, err := pool.ExecContext(ctx, "SELECT FROM schema_migrations LIMIT 1 FOR KEY SHARE"); err != nil {
		return fmt.Errorf("wait for the synchronous standby: %w", err)
	}
	return nil
}
