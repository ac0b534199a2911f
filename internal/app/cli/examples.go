package cli

import (
	"strings"

	"github.com/alecthomas/kong"
)

type example struct{ purpose, line string }

// examples are those of the program's help and of each command's, by its name.
var examples = map[string][]example{
	"thoughtline": {
		{"Serve on the embedded database, and print a signed-in link", "thoughtline"},
		{"Bring in your history, from another terminal", "thoughtline import chatgpt-export.zip"},
		{"Make a token for an agent", "thoughtline token --user local"},
		{"List the server's flags", "thoughtline serve --help"},
	},
	"serve": {
		{"On another port, with the data in a folder of your choice", "thoughtline serve --addr 127.0.0.1:9000 --data-dir ./data"},
		{"With a local model that writes replies", "thoughtline serve --llm-base-url http://localhost:11434/v1 --llm-models llama3.2"},
		{"On every interface, with your own Postgres", "thoughtline serve --addr :8080 --database-url postgres://thoughtline@db/thoughtline"},
	},
	"token": {
		{"For the user of the start-up link", "thoughtline token --user local"},
		{"For a dashboard that only watches, for half a day", "thoughtline token --user local --read-only --ttl 12h"},
	},
	"import": {
		{"Into the server on this machine", "thoughtline import chatgpt-export.zip"},
		{"See what would happen first", "thoughtline import --dry-run first.json second.json"},
		{"Into another server, with its token in THOUGHTLINE_TOKEN", "thoughtline import --url https://thoughtline.example account.zip"},
	},
	"export": {
		{"From the server on this machine", "thoughtline export --output account.zip"},
	},
	"convert": {
		{"Turn a file of any known format into V2", "thoughtline convert old-chat.json > new-chat.json"},
	},
	"mcp": {
		{"The command to give an MCP client", "thoughtline mcp"},
		{"For another server, with its token in THOUGHTLINE_TOKEN", "thoughtline mcp --url https://thoughtline.example"},
	},
	"migrate": {
		{"Before the replicas of a new release start", "thoughtline migrate --database-url postgres://thoughtline@db/thoughtline"},
	},
	"database-url": {
		{"Look at the tables", `psql "$(thoughtline database-url)"`},
		{"Back up", `pg_dump --format=custom --file=thoughtline.dump "$(thoughtline database-url)"`},
	},
	"completion": {
		{"In ~/.bashrc", `eval "$(thoughtline completion bash)"`},
		{"In ~/.zshrc, after compinit", `eval "$(thoughtline completion zsh)"`},
		{"In ~/.config/fish/config.fish", "thoughtline completion fish | source"},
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
