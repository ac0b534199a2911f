package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	thoughtBytes = 200
	messageBytes = 500
	// setupWorkers is how many clients prepare a benchmark's data at once.
	setupWorkers = 16
)

type vars = apitest.V

// client wraps the tests' client. It has no test to fail, so only the methods that return errors
// may be used.
type client struct{ *apitest.Client }

// timedResponse is an operation's root field, with the time until its last byte arrived.
type timedResponse struct {
	gjson.Result
	took time.Duration
}

// call sends an operation with one root field, which must succeed.
func (c client) call(ctx context.Context, query string, variables vars) (timedResponse, error) {
	start := time.Now()
	response, err := c.Try(ctx, query, variables)
	took := time.Since(start)
	if err != nil {
		return timedResponse{}, err
	}
	if response.Get("errors").Exists() || !response.Get("data").IsObject() {
		return timedResponse{}, fmt.Errorf("%.100s failed: %.500s", query, response.Raw)
	}
	return timedResponse{response.Get("data.*"), took}, nil
}

// create sends a mutation that takes $input, and returns the id of what it made.
func (c client) create(ctx context.Context, mutation string, input vars) (string, error) {
	created, err := c.call(ctx, mutation, apitest.Input(input))
	return created.Get("id").String(), err
}

// want maps gjson paths to the values that a response must have there.
type want map[string]any

func (w want) check(got gjson.Result) error {
	for path, value := range w {
		found := got.Get(path)
		text := found.String()
		if _, isList := value.([]string); isList {
			text = fmt.Sprint(apitest.Strings(found))
		}
		if text != fmt.Sprint(value) {
			return fmt.Errorf("wrong answer at %s: got %.200s, want %.200s", path, text, fmt.Sprint(value))
		}
	}
	return nil
}

// timed sends an operation and returns how long it took. It checks the response after stopping the
// clock.
func (c client) timed(ctx context.Context, query string, variables vars, expected want) (time.Duration, error) {
	got, err := c.call(ctx, query, variables)
	if err != nil {
		return 0, err
	}
	return got.took, expected.check(got.Result)
}

// hexText returns the nth pseudo-random text of that length. Every text differs, so that a mix-up
// is noticed, and none can be compressed well.
func hexText(n, length int) string {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	raw := make([]byte, length/2)
	for i := range raw {
		raw[i] = byte(random.Uint32())
	}
	return hex.EncodeToString(raw)
}

func hexTexts(count, length int) []string {
	all := make([]string, count)
	for n := range all {
		all[n] = hexText(n, length)
	}
	return all
}

// inParallel calls work with 0 to count-1, and stops at the first failure.
func inParallel(ctx context.Context, count int, work func(i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(setupWorkers)
	for i := 0; i < count && running.Err() == nil; i++ {
		group.Go(func() error { return work(i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
