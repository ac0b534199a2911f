package embedded

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const pollInterval = 20 * time.Millisecond

// poll calls check until it is done, it fails, or ctx ends.
func poll(ctx context.Context, check func() (done bool, err error)) error {
	for {
		if done, err := check(); done || err != nil {
			return err
		}
		if !wait.Sleep(ctx, pollInterval) {
			return ctx.Err()
		}
	}
}
