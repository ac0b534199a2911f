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
	// workers is how many clients set a benchmark up at once.
	workers = 16
)

type vars = apitest.V

// client uses only those methods of the tests' client that return errors.
type client struct{ *apitest.Client }

// answer is an operation's root field, and the time until its last byte had arrived.
type answer struct {
	gjson.Result
	took time.Duration
}

// call sends an operation with one root field, which must succeed.
func (c client) call(ctx context.Context, query string, variables vars) (answer, error) {
	start := time.Now()
	response, err := c.Try(ctx, query, variables)
	took := time.Since(start)
	if err != nil {
		return answer{}, err
	}
	if response.Get("errors").Exists() || !response.Get("data").IsObject() {
		return answer{}, fmt.Errorf("%.100s failed: %.500s", query, response.Raw)
	}
	return answer{response.Get("data.*"), took}, nil
}

// create sends a mutation that takes $input, and returns the id of what it made.
func (c client) create(ctx context.Context, mutation string, input vars) (string, error) {
	made, err := c.call(ctx, mutation, apitest.Input(input))
	return made.Get("id").String(), err
}

// want maps gjson paths to the values that an answer must hold there.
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

// timed sends an operation, and checks its answer off the clock.
func (c client) timed(ctx context.Context, query string, variables vars, expected want) (time.Duration, error) {
	got, err := c.call(ctx, query, variables)
	if err != nil {
		return 0, err
	}
	return got.took, expected.check(got.Result)
}

// text is the nth text of that length. Each differs, so that a mix-up shows, and has no repeats to compress.
func text(n, length int) string {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	raw := make([]byte, length/2)
	for i := range raw {
		raw[i] = byte(random.Uint32())
	}
	return hex.EncodeToString(raw)
}

func texts(count, length int) []string {
	all := make([]string, count)
	for n := range all {
		all[n] = text(n, length)
	}
	return all
}

// inParallel calls work with 0 to count-1, and stops at the first failure.
func inParallel(ctx context.Context, count int, work func(i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := 0; i < count && running.Err() == nil; i++ {
		group.Go(func() error { return work(i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
