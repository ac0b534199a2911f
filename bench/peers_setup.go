package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
)

// comparison runs Thoughtline and PostGraphile on one database, with the same rows.
type comparison struct {
	*server
	options
	ours, peer *comparedServer
}

func withComparison(ctx context.Context, opts options, work func(*comparison) error) error {
	if _, err := exec.LookPath("pgbench"); err != nil {
		return errors.New("pgbench is not on PATH; it comes with Postgres")
	}
	node, err := installPostGraphile(ctx)
	if err != nil {
		return err
	}
	return withServer(ctx, opts, func(s *server) error {
		c := &comparison{server: s, options: opts}
		if c.ours, err = s.asComparedServer(ctx); err != nil {
			return err
		}
		if err := s.runScript(ctx, "setup.sql"); err != nil {
			return err
		}
		return withPostGraphile(ctx, node, s.databaseURL, func(peer *comparedServer) error {
			c.peer = peer
			if err := s.runScript(ctx, "copy.sql"); err != nil {
				return err
			}
			for _, statement := range []string{"VACUUM ANALYZE", "CHECKPOINT"} {
				if _, err := s.db.Exec(ctx, statement); err != nil {
					return fmt.Errorf("run %s: %w", statement, err)
				}
			}
			return work(c)
		})
	})
}

// asComparedServer creates the users, by sending one request as each, and describes Thoughtline for
// the comparison.
func (s *server) asComparedServer(ctx context.Context) (*comparedServer, error) {
	ours := &comparedServer{
		name: "Thoughtline", dialect: thoughtlineDialect, Site: s.Site,
		pid: s.pid, tokens: make([]string, peerUsers),
		storedThoughts: `SELECT session_id, thought_number, thought_content AS content FROM thoughts
			WHERE id IN (SELECT object_id FROM event_log GROUP BY object_id HAVING count(*) = 1)`,
	}
	for user := range peerUsers {
		var err error
		if ours.tokens[user], err = s.output(ctx, "token", "--user", strconv.Itoa(user+1)); err != nil {
			return nil, err
		}
		if _, err := (client{ours.asOwnerOf(user)}).call(ctx, `{ viewer { id } }`, nil); err != nil {
			return nil, err
		}
	}
	return ours, nil
}

func (s *server) runScript(ctx context.Context, name string) error {
	script, err := os.ReadFile(filepath.Join(peersDir, name))
	if err != nil {
		return fmt.Errorf("read the script: %w", err)
	}
	if _, err := s.db.Exec(ctx, string(script)); err != nil {
		return fmt.Errorf("run %s: %w", name, err)
	}
	return nil
}

// storedTexts runs a query that gives one list of texts for each row that is read.
func (s *server) storedTexts(ctx context.Context, query string) ([][]string, error) {
	rows, _ := s.db.Query(ctx, query)
	return pgx.CollectRows(rows, pgx.RowTo[[]string])
}

// catchUp waits until everything written is in the event log and the search index.
func (s *server) catchUp(ctx context.Context) (time.Duration, error) {
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		var behind bool
		err := s.db.QueryRow(ctx, `SELECT EXISTS (SELECT FROM event_outbox) OR (SELECT user_id FROM search_queue ORDER BY user_id LIMIT 1) IS NOT NULL
			OR `+s.indexedThrough+` < (SELECT position FROM event_head)`).Scan(&behind)
		if err != nil || !behind {
			return time.Since(start), err
		}
	}
}
