package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/internal/format/history/archive"
	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
)

type convertCommand struct {
	File string `arg:"" completes:":files" help:"A file in any format that the import command reads."`
}

func (c *convertCommand) Run(ctx context.Context, env *environment) error {
	file, size, err := openSource(c.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	out := &v2List{out: bufio.NewWriter(env.stdout)}
	var failed, records int
	warn := func(warning string) {
		printError(env.stderr, printable(fmt.Sprintf("warning: %s: %s", c.File, warning)))
	}
	for entry, err := range history.Read(history.File{ReaderAt: file, Size: size, Name: c.File}, history.Options{IsRaw: archive.IsRecord, Skipped: warn}) {
		switch {
		case entry.Raw != nil:
			records++
		case entry.Err != nil:
			failed++
			printError(env.stderr, printable(fmt.Sprintf("%s: %v", entry.Place, entry.Err)))
		case entry.Conversation != nil:
			for _, warning := range entry.Conversation.Warnings {
				printError(env.stderr, printable(fmt.Sprintf("warning: %q: %s", entry.Title, warning)))
			}
			err = out.add(entry.Conversation)
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return errors.Join(err, out.close())
		}
	}
	if records > 0 {
		warn(fmt.Sprintf("data sources and thinking sessions that stand alone have no place in V2, and were skipped: %d", records))
	}
	switch err := out.close(); {
	case err != nil:
		return err
	case failed > 0:
		return fmt.Errorf("%s could not be converted", pluralize(failed, "entry", "entries"))
	case out.count == 0:
		return fmt.Errorf("%s holds no conversations", c.File)
	default:
		return nil
	}
}

// v2List writes a single conversation as a JSON object, and several as an array. Errors of single
// writes can be ignored, because the bufio.Writer returns them again from Flush.
type v2List struct {
	out   *bufio.Writer
	count int
	// first is held back until it is known whether more conversations follow.
	first *tree.Conversation
}

func (l *v2List) add(c *tree.Conversation) error {
	if l.count++; l.count == 1 {
		l.first = c
		return nil
	}
	if first := l.first; first != nil {
		l.first = nil
		if err := l.write("[\n", first); err != nil {
			return err
		}
	}
	return l.write(",\n", c)
}

func (l *v2List) write(before string, c *tree.Conversation) error {
	_, _ = l.out.WriteString(before)
	return native.WriteWhole(l.out, c)
}

func (l *v2List) close() (err error) {
	switch {
	case l.first != nil:
		err = l.write("", l.first)
		_, _ = l.out.WriteString("\n")
	case l.count > 0:
		_, _ = l.out.WriteString("\n]\n")
	}
	if flushErr := l.out.Flush(); flushErr != nil {
		err = errors.Join(err, fmt.Errorf("print the converted conversations: %w", flushErr))
	}
	return err
}
