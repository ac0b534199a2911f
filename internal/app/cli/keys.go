package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/tidwall/gjson"
)

type keysCommand struct {
	Create createKeyCommand `cmd:"" help:"Create an API key, and print its secret, which cannot be shown again."`
	List   listKeysCommand  `cmd:"" help:"List the API keys of all users, or of one."`
	Revoke revokeKeyCommand `cmd:"" help:"Revoke an API key."`
}

type createKeyCommand struct {
	clientFlags
	Name       string    `arg:"" help:"A name that says what the key is for."`
	User       *string   `env:"-" placeholder:"SUBJECT" help:"The key's user, who is created if necessary (default: the token's user)."`
	ReadOnly   bool      `env:"-" help:"Allow queries and subscriptions only."`
	ActingOnly bool      `env:"-" help:"Refuse every request that does not name a user in the header Thoughtline-User."`
	TTL        *duration `name:"ttl" env:"-" placeholder:"TIME" help:"How long the key is valid (default: until it is revoked)."`
}

func (c *createKeyCommand) Run(ctx context.Context, env *environment) error {
	input := variables{"name": c.Name, "subject": c.User, "readOnly": c.ReadOnly, "actingOnly": c.ActingOnly}
	if c.TTL != nil {
		input["expiresAt"] = time.Now().Add(time.Duration(*c.TTL))
	}
	created, err := c.graphQL(ctx, env, `mutation CreateKey($input: CreateApiKeyInput!) { createApiKey(input: $input) { secret } }`, variables{"input": input})
	if err == nil {
		_, err = fmt.Fprintln(env.stdout, quoteIfUnsafe(created.Get("secret").Str))
	}
	return err
}

type listKeysCommand struct {
	clientFlags
	formatFlag
	User *string `env:"-" placeholder:"SUBJECT" help:"List only this user's keys."`
}

func (c *listKeysCommand) Run(ctx context.Context, env *environment) (err error) {
	const fields = "subject apiKeys { id name prefix readOnly actingOnly createdAt expiresAt lastUsedAt }"
	users := make([]gjson.Result, 1)
	if c.User != nil {
		users[0], err = c.findUser(ctx, env, *c.User, fields)
	} else {
		users, err = c.allUsers(ctx, env, "", fields)
	}
	if err != nil {
		return err
	}
	var rows []gjson.Result
	for _, user := range users {
		for _, key := range user.Get("apiKeys").Array() {
			rows = append(rows, gjson.Parse(`{"user":`+user.Get("subject").Raw+`,"key":`+key.Raw+`}`))
		}
	}
	columns := []column{{"user", "user"}}
	for _, field := range []string{"name", "prefix", "readOnly", "actingOnly", "createdAt", "expiresAt", "lastUsedAt", "id"} {
		columns = append(columns, column{field, "key." + field})
	}
	return c.print(env.stdout, columns, rows)
}

type revokeKeyCommand struct {
	clientFlags
	ID string `arg:"" help:"The key's id, from \"thoughtline keys list\"."`
}

func (c *revokeKeyCommand) Run(ctx context.Context, env *environment) error {
	// The argument is not quoted back, because it may be the secret.
	id, err := uuid.Parse(c.ID)
	if err != nil {
		return errors.New(`that is not a key's id; "thoughtline keys list" shows the ids`)
	}
	if _, err = c.graphQL(ctx, env, `mutation RevokeKey($id: ID!) { revokeApiKey(id: $id) }`, variables{"id": id}); err == nil {
		_, err = fmt.Fprintf(env.stdout, "No key has the id %s any more.\n", id)
	}
	return err
}
