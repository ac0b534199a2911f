// Package migrations holds the database's format as SQL files, and applies them.
// They go forward only, and a released one is never edited.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// Files are named NNNN_subject.sql and numbered from 1 without gaps.
//
//go:embed *.sql
var files embed.FS

// Result says which format a database had, and which it has now.
type Result struct{ From, To int }

// The lock belongs to the transaction, so it works through PgBouncer and dies with a crash.
const prepare = `
	SELECT pg_advisory_xact_lock(1953000001, 1);
	CREATE TABLE IF NOT EXISTS schema_migrations (
		version    integer PRIMARY KEY,
		name       text NOT NULL,
		applied_at timestamptz NOT NULL DEFAULT now()
	)`

// Apply brings the database up to date in one transaction, so a crash leaves it
// as it was. Any number of servers may call it at once.
func Apply(ctx context.Context, db *sql.DB) (Result, error) {
	names, err := fs.Glob(files, "*.sql")
	if err != nil {
		return Result{}, err
	}
	result := Result{To: len(names)}

	tx, err := db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return result, err
	}
	defer func() { _ = tx.Rollback() }()

	if _, err := tx.ExecContext(ctx, prepare); err != nil {
		return result, fmt.Errorf("cannot migrate the database: %w", err)
	}
	if err := requireOwnTable(ctx, tx); err != nil {
		return result, err
	}
	if err := tx.QueryRowContext(ctx, `SELECT coalesce(max(version), 0) FROM schema_migrations`).Scan(&result.From); err != nil {
		return result, fmt.Errorf("cannot read the database's format: %w", err)
	}
	if result.From > result.To {
		return result, fmt.Errorf("the database is newer than this binary (its format is %d, this binary knows %d): upgrade thoughtline", result.From, result.To)
	}
	for i := result.From; i < result.To; i++ {
		if err := applyFile(ctx, tx, i+1, names[i]); err != nil {
			return result, fmt.Errorf("migration %s failed, and nothing was changed: %w", names[i], err)
		}
	}
	return result, tx.Commit()
}

// requireOwnTable refuses a table of the same name that Rails or golang-migrate made. Ours cannot take another
// name, because backups and older releases depend on this one.
func requireOwnTable(ctx context.Context, tx *sql.Tx) error {
	var ours bool
	err := tx.QueryRowContext(ctx, `SELECT count(*) = 3 FROM pg_attribute
		WHERE attrelid = 'schema_migrations'::regclass AND attname IN ('version', 'name', 'applied_at')`).Scan(&ours)
	switch {
	case err != nil:
		return fmt.Errorf("cannot read the database's format: %w", err)
	case !ours:
		return errors.New("the table schema_migrations in this database belongs to another program; give Thoughtline its own database, " +
			"or run CREATE SCHEMA thoughtline and add search_path=thoughtline to the parameters of the database URL")
	default:
		return nil
	}
}

func applyFile(ctx context.Context, tx *sql.Tx, version int, name string) error {
	script, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, string(script)); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO schema_migrations (version, name) VALUES ($1, $2)`, version, name)
	return err
}
