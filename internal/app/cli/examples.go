package cli

import (
	"strings"

	"github.com/alecthomas/kong"
)

type example struct{ purpose, line string }

// examples holds the examples that the help shows, by the name of the command or of the program.
var examples = map[string][]example{
	"thoughtline": {
		{"Start the server with the embedded database, and print a link that signs you in", "thoughtline"},
		{"Import your chat history, from another terminal", "thoughtline import chatgpt-export.zip"},
		{"Make a token for an agent", "thoughtline token --user local"},
		{"List the server's flags", "thoughtline serve --help"},
	},
	"serve": {
		{"Serve on another port, with the data in a folder of your choice", "thoughtline serve --addr 127.0.0.1:9000 --data-dir ./data"},
		{"Let a local model write replies", "thoughtline serve --llm-base-url http://localhost:11434/v1 --llm-models llama3.2"},
		{"Serve on every interface, with your own Postgres", "thoughtline serve --addr :8080 --database-url postgres://thoughtline@db/thoughtline"},
	},
	"token": {
		{"Make a token for the user that the start-up link signs in", "thoughtline token --user local"},
		{"Make a read-only token that lasts 12 hours, for a dashboard", "thoughtline token --user local --read-only --ttl 12h"},
	},
	"import": {
		{"Import into the server on this machine", "thoughtline import chatgpt-export.zip"},
		{"See what would be imported, without storing anything", "thoughtline import --dry-run first.json second.json"},
		{"Import into another server, with its token in THOUGHTLINE_TOKEN", "thoughtline import --url https://thoughtline.example account.zip"},
	},
	"export": {
		{"Export from the server on this machine", "thoughtline export --output account.zip"},
	},
	"convert": {
		{"Turn a file of any known format into V2", "thoughtline convert old-chat.json > new-chat.json"},
	},
	"mcp": {
		{"Configure an MCP client to run this command", "thoughtline mcp"},
		{"Connect to another server, with its token in THOUGHTLINE_TOKEN", "thoughtline mcp --url https://thoughtline.example"},
	},
	"migrate": {
		{"Migrate before starting the replicas of a new release", "thoughtline migrate --database-url postgres://thoughtline@db/thoughtline"},
	},
	"database-url": {
		{"Look at the tables", `psql "$(thoughtline database-url)"`},
		{"Back up the database", `pg_dump --format=custom --file=thoughtline.dump "$(thoughtline database-url)"`},
	},
	"completion": {
		{"Add this line to ~/.bashrc", `eval "$(thoughtline completion bash)"`},
		{"Add this line to ~/.zshrc, after compinit", `eval "$(thoughtline completion zsh)"`},
		{"Add this line to ~/.config/fish/config.fish", "thoughtline completion fish | source"},
	},
}

func addExamples(parser *kong.Kong) error {
	for _, node := range append(parser.Model.Leaves(true), parser.Model.Node) {
		var text strings.Builder
		text.WriteString("Examples:\n")
		for _, example := range examples[node.Name] {
			// Indented lines are not wrapped, so they can be copied.
			text.WriteString("\n\t# " + example.purpose + "\n\t" + example.line + "\n")
		}
		node.Detail = text.String()
	}
	return nil
}
