package cli

import (
	"cmp"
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
		{"Export a customer's account, with an ADMIN's token", "thoughtline export --acting-for customer-17 --output customer-17.zip"},
	},
	"convert": {
		{"Turn a file of any known format into V2", "thoughtline convert old-chat.json > new-chat.json"},
	},
	"mcp": {
		{"Configure an MCP client to run this command", "thoughtline mcp"},
		{"Connect to another server, with its token in THOUGHTLINE_TOKEN", "thoughtline mcp --url https://thoughtline.example"},
	},
	"users list": {
		{"List every user, with an ADMIN's token in THOUGHTLINE_TOKEN", "thoughtline users list"},
		{"Save the users of one customer for a spreadsheet", "thoughtline users list --search acme- --format csv > users.csv"},
	},
	"users add":           {{"Create a user, in order to give them a role", "thoughtline users add support"}},
	"users set-role":      {{"Let a user read everyone's data", "thoughtline users set-role support viewer"}},
	"users disable":       {{"Lock a user out", "thoughtline users disable customer-17"}},
	"users enable":        {{"Let the user in again", "thoughtline users enable customer-17"}},
	"users revoke-tokens": {{"End a token that has leaked", "thoughtline users revoke-tokens customer-17"}},
	"users erase":         {{"Erase a customer who has asked for it", "thoughtline users erase customer-17"}},
	"keys create": {
		{"Make the key with which a backend acts for its customers", "thoughtline keys create backend --acting-only"},
		{"Make a key that only reads, and lasts 90 days", "thoughtline keys create wall --user support --read-only --ttl 90d"},
	},
	"keys list":   {{"See whose keys are in use", "thoughtline keys list"}},
	"keys revoke": {{"Revoke a key by the id that the list shows", "thoughtline keys revoke 019b7a3c-52d1-7e40-9a6f-3c8e1d0b7a42"}},
	"usage": {
		{"See what each model has cost this month", "thoughtline usage --by model"},
		{"Save each user's days of January", "thoughtline usage --from 2027-01-01 --to 2027-01-31 --interval day --by user --format csv > january.csv"},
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

// commandName returns the words that name a command, or the program's name.
func commandName(node *kong.Node) string { return cmp.Or(node.Path(), node.Name) }

func addExamples(parser *kong.Kong) error {
	for _, node := range append(parser.Model.Leaves(true), parser.Model.Node) {
		var text strings.Builder
		text.WriteString("Examples:\n")
		for _, example := range examples[commandName(node)] {
			// Indented lines are not wrapped, so they can be copied.
			text.WriteString("\n\t# " + example.purpose + "\n\t" + example.line + "\n")
		}
		node.Detail = text.String()
	}
	return nil
}
