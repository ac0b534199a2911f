package cli

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// completeArgument is the hidden argument with which the shell scripts ask for candidates. Users
// keep copies of the scripts, so the argument and the format of its output must not change.
const completeArgument = "__complete"

//go:embed completion
var completionScripts embed.FS

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (c *completionCommand) Run(env *environment) error {
	script, err := completionScripts.ReadFile("completion/thoughtline." + c.Shell)
	if err != nil {
		return fmt.Errorf("read the completion script: %w", err)
	}
	if _, err := env.stdout.Write(script); err != nil {
		return fmt.Errorf("print the completion script: %w", err)
	}
	return nil
}

// complete returns the candidates for the last of the words, one on each line, with any description
// after a tab. The special candidates ":files" and ":directories" tell the shell to complete paths
// itself.
func complete(program *kong.Node, words []string) string {
	if len(words) == 0 {
		return ""
	}
	typed := words[len(words)-1]
	line := parsePartialLine(program, words[:len(words)-1])
	if name, value, joined := strings.Cut(typed, "="); joined && line.flag(name) != nil {
		return completeValue(line.flag(name).Value, value)
	}
	var candidates strings.Builder
	offer := func(word, description string) {
		if strings.HasPrefix(word, typed) {
			candidates.WriteString(word + "\t" + description + "\n")
		}
	}
	switch positional := line.command.Positional; {
	case line.pendingFlag != nil:
		return completeValue(line.pendingFlag.Value, typed)
	case strings.HasPrefix(typed, "-"), len(line.command.Children) == 0 && len(positional) == 0:
		for _, flag := range line.flags() {
			offer("--"+flag.Name, flag.Help)
		}
	case len(line.command.Children) > 0:
		for _, command := range line.command.Children {
			offer(command.Name, command.Help)
		}
	case line.arguments < len(positional) || positional[len(positional)-1].IsCumulative():
		return completeValue(positional[min(line.arguments, len(positional)-1)], typed)
	}
	return candidates.String()
}

// completeValue offers the value's enum, or what its tag `completes` lists.
func completeValue(value *kong.Value, typed string) string {
	var candidates strings.Builder
	for choice := range strings.SplitSeq(cmp.Or(value.Enum, value.Tag.Get("completes")), ",") {
		if strings.HasPrefix(choice, ":") || choice != "" && strings.HasPrefix(choice, typed) {
			candidates.WriteString(choice + "\n")
		}
	}
	return candidates.String()
}

// partialLine is the parsed form of the words before the one being completed.
type partialLine struct {
	// command is the program's root node until a command has been named.
	command   *kong.Node
	arguments int
	// pendingFlag is the flag whose value comes next.
	pendingFlag *kong.Flag
}

func parsePartialLine(program *kong.Node, words []string) partialLine {
	line := partialLine{command: program}
	for _, word := range words {
		named := slices.IndexFunc(line.command.Children, func(command *kong.Node) bool { return command.Name == word })
		switch flag := line.flag(word); {
		case word == "=": // bash makes three words of --flag=value.
		case line.pendingFlag != nil:
			line.pendingFlag = nil
		case flag != nil && !flag.IsBool():
			line.pendingFlag = flag
		case named >= 0:
			line.command, line.arguments = line.command.Children[named], 0
		case !strings.HasPrefix(word, "-"):
			line.arguments++
		}
	}
	return line
}

func (l partialLine) flags() []*kong.Flag {
	return slices.Concat(cmp.Or(l.command.DefaultCmd, l.command).AllFlags(true)...)
}

func (l partialLine) flag(word string) *kong.Flag {
	for _, flag := range l.flags() {
		if word == "--"+flag.Name || flag.Short != 0 && word == "-"+string(flag.Short) {
			return flag
		}
	}
	return nil
}
