package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
)

const tokenLifetime = 30 * day

type tokenCommand struct {
	User     string   `required:"" placeholder:"NAME" help:"The user, who is created on first use. The start-up link signs in \"local\"."`
	ReadOnly bool     `help:"Allow queries and subscriptions only."`
	TTL      duration `name:"ttl" default:"${tokenLifetime}" help:"How long the token is valid."`
}

func (c *tokenCommand) Run(env *environment) error {
	config, err := env.config()
	if err != nil {
		return err
	}
	token, err := sign(config, tokens.Grant{Subject: c.User, ReadOnly: c.ReadOnly, TTL: time.Duration(c.TTL)})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.stdout, token)
	return err
}

// sign makes a token that a server with this config accepts.
func sign(config server.Config, grant tokens.Grant) (string, error) {
	secret, err := config.Secret()
	if err != nil {
		return "", err
	}
	if len(secret) == 0 {
		return "", errors.New("with --jwks-url alone, tokens come from the identity provider; add --jwt-secret to sign your own too")
	}
	grant.Issuer, grant.Audience = config.JWTIssuer, config.JWTAudience
	return tokens.Sign(secret, grant)
}
