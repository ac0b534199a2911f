package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const upgradeMessages, upgradeMessagesEach = 1_000_000, 40

// runUpgrade has an earlier release fill a data directory, and then starts the binary under test on a copy of it.
func runUpgrade(ctx context.Context, opts options) (err error) {
	if opts.oldBinary == "" {
		fmt.Print("### Upgrade\n\nThis benchmark was left out, because it needs -old-binary.\n\n")
		return nil
	}
	scratch, err := os.MkdirTemp("", "thoughtline-bench-")
	if err != nil {
		return fmt.Errorf("create a folder for the data: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	// Postgres runs as another user if this program is root.
	if err := os.Chmod(scratch, 0o755); err != nil {
		return fmt.Errorf("open the folder to Postgres: %w", err)
	}
	old, copied := cmp.Or(opts.oldData, filepath.Join(scratch, "old")), filepath.Join(scratch, "upgraded")
	before, err := fillWithOldRelease(ctx, opts.oldBinary, old)
	if err != nil {
		return err
	}
	if err := runQuietly(exec.CommandContext(ctx, "sh", "-c", `cp -a "$0" "$1" && sync`, old, copied)); err != nil {
		return err
	}

	start := time.Now()
	return withServerIn(ctx, opts.binary, copied, func(s *server) error {
		if _, err := s.call(ctx, `{ conversations(first: 1) { nodes { id } } }`, nil); err != nil {
			return err
		}
		rows := table{{"Upgrade", "Seconds"}, {"From starting the program until its first answer", fmt.Sprintf("%.1f", time.Since(start).Seconds())}}
		after, err := s.digestAccount(ctx)
		if err != nil {
			return err
		}
		if after != before {
			return fmt.Errorf("the account was %s, and is now %s", before, after)
		}
		for !strings.Contains(readText(filepath.Join(copied, "server.log")), "the search index has been rebuilt") {
			if !wait.Sleep(ctx, time.Second) {
				return fmt.Errorf("wait for the search index: %w", ctx.Err())
			}
		}
		rows.add("Until the search index was rebuilt in the background", fmt.Sprintf("%.0f", time.Since(start).Seconds()))
		printHeading("Upgrade", s.postgres)
		rows.print()
		fmt.Printf("Both releases return the same %s.\n\n", after)
		return nil
	})
}

// readText returns a file's content, or nothing if it cannot be read.
func readText(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

// fillWithOldRelease imports the messages, unless an earlier run has, and returns their digest.
func fillWithOldRelease(ctx context.Context, binary, dir string) (digest string, err error) {
	digestFile := filepath.Join(dir, "digest.txt")
	if digest = readText(digestFile); digest != "" {
		return digest, nil
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return "", fmt.Errorf("create the earlier release's data directory: %w", err)
	}
	err = withServerIn(ctx, binary, dir, func(s *server) error {
		// A message takes a little over 1,000 bytes of the file.
		file, err := writeExport(filepath.Join(dir, "conversations.json"), exportShape{"old", upgradeMessages * 1020, upgradeMessagesEach})
		if err != nil {
			return err
		}
		if _, err := s.output(ctx, "import", file.path, "--url", s.URL, "--token", s.Token); err != nil {
			return err
		}
		if err := errors.Join(os.Remove(file.path), s.awaitIndex(ctx, 250*time.Millisecond)); err != nil {
			return err
		}
		digest, err = s.digestAccount(ctx)
		return err
	})
	if err != nil {
		return "", err
	}
	return digest, os.WriteFile(digestFile, []byte(digest), 0o644)
}

// digestAccount reads every conversation and message through the API, and sums them up in one line.
func (s *server) digestAccount(ctx context.Context) (string, error) {
	const query = `query($after: String) { conversations(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes {
		id title externalId revision createdAt lastActivityAt
		messages { nodes { id role parentId createdAt currentVersion { id author status content } } } } } }`
	hash, messages := sha256.New(), int64(0)
	for variables, more := (vars{}), true; more; {
		page, err := s.call(ctx, query, variables)
		if err != nil {
			return "", err
		}
		hash.Write([]byte(page.Get("nodes").Raw))
		for _, count := range page.Get("nodes.#.messages.nodes.#").Array() {
			messages += count.Int()
		}
		variables["after"], more = page.Get("pageInfo.endCursor").String(), page.Get("pageInfo.hasNextPage").Bool()
	}
	return fmt.Sprintf("%d messages, with the hash %.8x", messages, hash.Sum(nil)), nil
}
