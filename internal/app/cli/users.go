package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

type usersCommand struct {
	List         listUsersCommand    `cmd:"" help:"List the users, newest first."`
	Add          addUserCommand      `cmd:"" help:"Create a user before their first request, or again after an erasure."`
	SetRole      setRoleCommand      `cmd:"" help:"Make a user a MEMBER, a VIEWER or an ADMIN."`
	Disable      disableCommand      `cmd:"" help:"Refuse a user's tokens and keys, and keep their data."`
	Enable       enableCommand       `cmd:"" help:"Accept a disabled user again."`
	RevokeTokens revokeTokensCommand `cmd:"" help:"Refuse every JWT that has been issued for a user until now."`
	Erase        eraseCommand        `cmd:"" help:"Erase a user and all that they stored, for good."`
}

// allUsers returns the fields of every user whose subject begins with the prefix.
func (c *clientFlags) allUsers(ctx context.Context, env *environment, prefix, fields string) (users []gjson.Result, err error) {
	query := `query Users($search: String, $after: String) {
		users(search: $search, after: $after) { nodes { ` + fields + ` } pageInfo { hasNextPage endCursor } } }`
	for values := (variables{"search": prefix}); ; {
		page, err := c.graphQL(ctx, env, query, values)
		if users = append(users, page.Get("nodes").Array()...); err != nil || !page.Get("pageInfo.hasNextPage").Bool() {
			return users, err
		}
		values["after"] = page.Get("pageInfo.endCursor").Str
	}
}

// findUser returns those fields of the user with the subject, who must exist.
func (c *clientFlags) findUser(ctx context.Context, env *environment, subject, fields string) (gjson.Result, error) {
	user, err := c.graphQL(ctx, env, `query User($subject: String!) { user(subject: $subject) { `+fields+` } }`, variables{"subject": subject})
	if err == nil && !user.IsObject() {
		err = fmt.Errorf("there is no user %q; \"thoughtline users list\" shows the users", subject)
	}
	return user, err
}

type listUsersCommand struct {
	clientFlags
	formatFlag
	Search string `env:"-" placeholder:"TEXT" help:"List only the users whose subjects begin with this."`
}

func (c *listUsersCommand) Run(ctx context.Context, env *environment) error {
	users, err := c.allUsers(ctx, env, c.Search, "subject role disabled storage { usedBytes } createdAt id")
	if err != nil {
		return err
	}
	return c.print(env.stdout, []column{
		{"subject", "subject"}, {"role", "role"}, {"disabled", "disabled"}, {"usedBytes", "storage.usedBytes"}, {"createdAt", "createdAt"}, {"id", "id"},
	}, users)
}

// oneUser is the part of each command that changes one user.
type oneUser struct {
	clientFlags
	Subject string `arg:"" help:"The user's subject, which is the sub claim of their token."`
}

// change runs a mutation that takes the user's id as $id, and reports what has become of the user.
func (c *oneUser) change(ctx context.Context, env *environment, mutation, outcome string) error {
	user, err := c.findUser(ctx, env, c.Subject, "id")
	if err != nil {
		return err
	}
	if _, err := c.graphQL(ctx, env, "mutation ChangeUser($id: ID!) { "+mutation+" }", variables{"id": user.Get("id").Str}); err != nil {
		return err
	}
	_, err = fmt.Fprintf(env.stdout, "The user %q %s.\n", c.Subject, outcome)
	return err
}

type addUserCommand struct{ oneUser }

func (c *addUserCommand) Run(ctx context.Context, env *environment) error {
	user, err := c.graphQL(ctx, env, `mutation AddUser($subject: String!) { ensureUser(subject: $subject) { id } }`, variables{"subject": c.Subject})
	if err == nil {
		_, err = fmt.Fprintf(env.stdout, "The user %q has the id %s.\n", c.Subject, quoteIfUnsafe(user.Get("id").Str))
	}
	return err
}

type setRoleCommand struct {
	oneUser
	Role string `arg:"" completes:"MEMBER,VIEWER,ADMIN" help:"One of MEMBER, VIEWER and ADMIN, in any letter case."`
}

func (c *setRoleCommand) Run(ctx context.Context, env *environment) error {
	role := strings.ToUpper(c.Role)
	if !slices.Contains([]models.UserRole{models.UserMember, models.UserViewer, models.UserAdmin}, models.UserRole(role)) {
		return errors.New("the role must be MEMBER, VIEWER or ADMIN")
	}
	return c.change(ctx, env, "updateUser(id: $id, input: { role: "+role+" }) { id }", "now has the role "+role)
}

type disableCommand struct{ oneUser }

func (c *disableCommand) Run(ctx context.Context, env *environment) error {
	return c.change(ctx, env, "updateUser(id: $id, input: { disabled: true }) { id }", "is disabled")
}

type enableCommand struct{ oneUser }

func (c *enableCommand) Run(ctx context.Context, env *environment) error {
	return c.change(ctx, env, "updateUser(id: $id, input: { disabled: false }) { id }", "is enabled")
}

type revokeTokensCommand struct{ oneUser }

func (c *revokeTokensCommand) Run(ctx context.Context, env *environment) error {
	return c.change(ctx, env, "revokeTokens(userId: $id) { id }", "needs a new token. Their API keys still work")
}

type eraseCommand struct {
	oneUser
	Yes bool `env:"-" help:"Do not ask for confirmation."`
}

func (c *eraseCommand) Run(ctx context.Context, env *environment) error {
	if !c.Yes {
		user, err := c.findUser(ctx, env, c.Subject, "storage { usedBytes }")
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(env.stderr, "This erases the user %q and their %s of data, for good. Type yes to go on: ",
			c.Subject, humanize.Bytes(user.Get("storage.usedBytes").Uint()))
		if !strings.EqualFold(readLine(ctx, os.Stdin), "yes") {
			return errors.New("nothing was erased; type yes, or pass --yes in a script")
		}
	}
	return c.change(ctx, env, "deleteUser(id: $id)", "is erased. The server is removing their data in the background")
}

// readLine returns nothing if the input or ctx ends first. A read cannot be cancelled, but the program is then about to exit.
func readLine(ctx context.Context, in io.Reader) string {
	typed := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(in).ReadString('\n')
		typed <- strings.TrimSpace(line)
	}()
	select {
	case line := <-typed:
		return line
	case <-ctx.Done():
		return ""
	}
}
