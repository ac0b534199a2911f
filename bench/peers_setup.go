package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// comparison runs Thoughtline and its contenders on one database, with the same rows.
type comparison struct {
	*server
	options
	ours *comparedServer
	// peers are PostGraphile as one process and as two, and handler is the program in peers/handler. With the flag
	// -alone there are none.
	peers   []*comparedServer
	handler *comparedServer
	started []*exec.Cmd
}

func withComparison(ctx context.Context, opts options, work func(*comparison) error) error {
	return withServer(ctx, opts, func(s *server) (err error) {
		c := &comparison{server: s, options: opts}
		defer c.stopProcesses()
		if c.ours, err = s.asComparedServer(ctx); err != nil {
			return err
		}
		for _, script := range []string{"setup.sql", "copy.sql", "answers.sql"} {
			if err := s.runScript(ctx, script); err != nil {
				return err
			}
		}
		if !opts.alone {
			if c.peers, err = c.startPostGraphile(ctx); err != nil {
				return err
			}
			if c.handler, err = c.startHandler(ctx); err != nil {
				return err
			}
		}
		for _, statement := range []string{"VACUUM ANALYZE", "CHECKPOINT"} {
			if _, err := s.db.Exec(ctx, statement); err != nil {
				return fmt.Errorf("run %s: %w", statement, err)
			}
		}
		return work(c)
	})
}

// asComparedServer creates the users, by sending one request as each, and describes Thoughtline for
// the comparison.
func (s *server) asComparedServer(ctx context.Context) (*comparedServer, error) {
	operations, err := readOperations(filepath.Join(peersDir, "thoughtline.graphql"),
		"web/src/chat/thread/queries.graphql", "web/src/chat/parts/parts.graphql",
		"web/src/conversations/operations.graphql", "web/src/thinking/operations.graphql")
	if err != nil {
		return nil, err
	}
	const loggedOnce = " IN (SELECT object_id FROM event_log GROUP BY object_id HAVING count(*) = 1)"
	ours := &comparedServer{
		name: "Thoughtline", processes: []serverProcess{{s.Site, s.pid}}, operations: operations,
		tokens: make([]string, accounts.count), added: "data.added",
		stored: map[string]string{
			"AddThought": "SELECT id, session_id, thought_number, thought_content FROM thoughts WHERE id" + loggedOnce,
			"AppendMessage": `SELECT node.id, node.conversation_id, depth, plain_text
				FROM chat_nodes AS node JOIN message_versions ON node_id = node.id WHERE node.id` + loggedOnce,
		},
	}
	return ours, inParallel(ctx, accounts.count, func(i int) (err error) {
		if ours.tokens[i], err = s.output(ctx, "token", "--user", strconv.Itoa(accounts.first+i)); err != nil {
			return err
		}
		_, err = client{&apitest.Client{Site: s.Site, Token: ours.tokens[i]}}.call(ctx, `{ viewer { id } }`, nil)
		return err
	})
}

func (c *comparison) startHandler(ctx context.Context) (*comparedServer, error) {
	binary := filepath.Join(c.dataDir, "handler")
	if err := runQuietly(exec.CommandContext(ctx, "go", "build", "-o", binary, "./"+peersDir+"/handler")); err != nil {
		return nil, err
	}
	name, process, err := c.startProcess(exec.CommandContext(ctx, binary))
	// The handler goes by the operation's name alone.
	operations := map[string]string{"Thoughts": "", "ThoughtsWithSession": "", "Messages": "", "MessagesWithLinks": ""}
	return &comparedServer{name: name, processes: []serverProcess{process}, operations: operations}, err
}

// startProcess starts a contender on the database, and waits until it prints "NAME at URL".
func (c *comparison) startProcess(command *exec.Cmd) (name string, _ serverProcess, _ error) {
	command.Env, command.Stderr = append(command.Environ(), "DATABASE_URL="+c.databaseURL), os.Stderr
	output, err := command.StdoutPipe()
	if err != nil {
		return "", serverProcess{}, fmt.Errorf("capture the output of %s: %w", command, err)
	}
	if err := command.Start(); err != nil {
		return "", serverProcess{}, fmt.Errorf("start %s: %w", command, err)
	}
	c.started = append(c.started, command)
	banner, _ := bufio.NewReader(output).ReadString('\n')
	name, url, found := strings.Cut(strings.TrimSpace(banner), " at ")
	if !found {
		return "", serverProcess{}, fmt.Errorf("%s exited before it printed its address", command)
	}
	return name, serverProcess{&apitest.Site{URL: url}, command.Process.Pid}, nil
}

func (c *comparison) stopProcesses() {
	for _, command := range c.started {
		_ = command.Process.Kill()
		_ = command.Wait() // The error only reports the kill.
	}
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

// catchUp returns how long it takes until everything written is in the event log and the search index.
func (s *server) catchUp(ctx context.Context) (time.Duration, error) {
	start := time.Now()
	err := s.awaitIndex(ctx, 20*time.Millisecond)
	return time.Since(start), err
}
