// Package cli implements the thoughtline command line with kong. Start with [Run] and the commands
// struct, which lists the commands. Each command is a struct whose fields are its flags, with a Run
// method.
package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/thoughtline/thoughtline/internal/platform/release"
)

type commands struct {
	settings
	Version kong.VersionFlag `env:"-" help:"Print the version and exit."`

	Serve       serveCommand       `cmd:"" default:"withargs" help:"Migrate the database, then serve. This is the default command."`
	Token       tokenCommand       `cmd:"" help:"Print a token for a user. Needs no running server."`
	Import      importCommand      `cmd:"" help:"Import chat histories into a running server."`
	Export      exportCommand      `cmd:"" help:"Export a whole account from a running server, as an archive that import restores."`
	Convert     convertCommand     `cmd:"" help:"Print a history file as V2. Needs no server and no database."`
	MCP         mcpCommand         `cmd:"" name:"mcp" help:"Serve MCP on standard input and output, as a client of a running server."`
	Users       usersCommand       `cmd:"" help:"List and manage the users of a running server."`
	Keys        keysCommand        `cmd:"" help:"Create, list and revoke the API keys of a running server."`
	Usage       usageCommand       `cmd:"" help:"Print the tokens that models have used, and their cost."`
	Migrate     migrateCommand     `cmd:"" help:"Migrate the database and exit."`
	DatabaseURL databaseURLCommand `cmd:"" name:"database-url" help:"Print the URL of the running embedded database, for psql and pg_dump."`
	Completion  completionCommand  `cmd:"" help:"Print the script that completes commands and flags in a shell."`
}

// environment is what every command receives: the shared settings and the output streams.
type environment struct {
	*settings
	stdout, stderr io.Writer
}

// exitStatus is the panic value by which kong ends the program, for example after --help. Run
// recovers it, so that tests can call Run without the process exiting.
type exitStatus int

// Run runs one command until it is done or ctx ends, and returns the exit status.
// A failure is one line on stderr.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	const statusFailed, statusUsage = 1, 2
	defer func() {
		switch value := recover().(type) {
		case nil:
		case exitStatus:
			status = int(value)
		default:
			panic(value)
		}
	}()
	var cli commands
	parser := newParser(&cli, kong.Writers(stdout, stderr), kong.BindTo(ctx, (*context.Context)(nil)))
	// Completion comes before parsing, because a command line that is still being typed would not
	// parse.
	if len(args) > 0 && args[0] == completeArgument {
		_, _ = io.WriteString(stdout, complete(parser.Model.Node, args[1:]))
		return 0
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		printError(stderr, err.Error()+" (see thoughtline --help)")
		return statusUsage
	}
	if err := parsed.Run(&environment{&cli.settings, stdout, stderr}); err != nil {
		printError(stderr, err.Error())
		return statusFailed
	}
	return 0
}

func newParser(cli *commands, options ...kong.Option) *kong.Kong {
	return kong.Must(cli, append(options,
		kong.Name("thoughtline"),
		kong.Description("A GraphQL server on Postgres that keeps what AI agents think and say, and pushes every change live."),
		kong.DefaultEnvars("THOUGHTLINE"), defaults(), kong.Vars{"version": "thoughtline " + release.Version()},
		kong.PostBuild(addExamples), kong.HelpOptions{Compact: true},
		kong.Exit(func(status int) { panic(exitStatus(status)) }),
	)...)
}

// printError prints a message on one line, after the program's name.
func printError(stderr io.Writer, message string) {
	_, _ = fmt.Fprintln(stderr, "thoughtline:", strings.Join(strings.Fields(message), " "))
}
