package assistant

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// bytesPerToken estimates the output of an answer that was cut off before the provider had reported its usage.
	bytesPerToken = 4
	// recordTimeout is how long a request's usage waits for the database. After that, its estimate stays.
	recordTimeout = 30 * time.Second
)

// metered sends a request if the user's budget allows it, and enters it in the ledger however it ends. It gives the
// answer's usage its cost.
func (c *modelCall) metered(ctx context.Context, send func(context.Context) (*llm.Answer, error)) (*llm.Answer, error) {
	entry := c.Usage.NewRequest(c.scope, c.options.Model)
	if err := c.retryTransient(ctx, func(ctx context.Context) error { return entry.Begin(ctx, c.request.Tokens) }); err != nil {
		return &llm.Answer{}, err
	}
	answer, err := send(ctx)
	answer.Usage = c.Usage.Prices.Priced(&c.options.Model, answer.Usage)
	used := answer.Usage
	// A request that the provider refused has used nothing.
	if used == nil && (err == nil || ctx.Err() != nil || answer.ReceivedBytes() > 0) {
		output := (answer.ReceivedBytes() + bytesPerToken - 1) / bytesPerToken
		used = c.Usage.Prices.Priced(&c.options.Model, &models.TokenUsage{InputTokens: &c.request.Tokens, OutputTokens: &output})
	}

	recording, release := withStopGrace(ctx, c.lifetime)
	defer release()
	recording, cancel := context.WithTimeout(recording, recordTimeout)
	defer cancel()
	if err := c.retryTransient(recording, func(ctx context.Context) error { return entry.End(ctx, models.Deref(used)) }); err != nil {
		c.Logger.WarnContext(ctx, "cannot record a model's usage; its estimate stays", "error", postgres.ForLog(err))
	}
	return answer, err
}
