package main

import (
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
)

const (
	mebibyte = 1 << 20
	// quietTarget is for the quiet user's slowest call, and allowedPeak for the server's peak over its budget.
	quietTarget = time.Second
	allowedPeak = 1.25
	// fatalBytes is the size at which a server is killed, so that one without a bound cannot exhaust the machine.
	fatalBytes = 2560 * mebibyte
	// shortestTrial gives the quiet user a few calls beside work that ends at once.
	shortestTrial = time.Second
)

// pressure is one way to run every case.
type pressure struct {
	key, name        string
	times, budgetMiB int
}

var pressures = []pressure{
	{"plain", "One user does this", 1, 1024},
	{"tenfold", "Ten times the calls", 10, 1024},
	{"small", "With a budget of 256 MiB", 1, 256},
}

// fairnessCase is something costly that one user does.
type fairnessCase struct {
	key string
	// name has a %s for the number of calls.
	name  string
	calls int
	flags []string
	// lasting is set if the work goes on after the calls have returned.
	lasting bool
	// prepare stores the case's data, and returns the call that is made many times at once.
	prepare func(context.Context, *trial) (heavyCall, error)
	// rival, if set, is the quiet user's own use of what the case competes for.
	rival func(*quietUser, context.Context) error
}

// trial is one run of a case, on a server of its own. The server's client is the heavy user.
type trial struct {
	*server
	calls int
	// outcomes counts the heavy user's calls by how they ended.
	outcomes map[outcome]int
	slowest  quietTimes
	peak     float64
}

func runFairness(ctx context.Context, opts options) error {
	outside := newOutside()
	site := httptest.NewServer(outside)
	defer site.Close()
	outside.url = site.URL
	var postgres string
	var tables []table
	for _, p := range pressures {
		rows := table{{p.name, "Done", "Refused", "Under way", "Write ms", "Read ms", "Delivery ms", "Under 1 s", "The same work ms", "Peak MiB", "Within 1.25 times"}}
		for _, c := range slices.Concat(memoryCases, stallCases, quotaCases, costCases) {
			if !isChosen(opts.only, c.key) || !isChosen(opts.pressures, p.key) {
				continue
			}
			t := &trial{calls: c.calls * p.times, outcomes: map[outcome]int{}}
			flags := slices.Concat(c.flags, outside.flags(c), []string{"--shutdown-timeout", "1s", "--memory-limit", fmt.Sprintf("%dMiB", p.budgetMiB)})
			if err := withServer(ctx, opts, func(s *server) error {
				t.server, postgres = s, s.postgres
				return t.run(ctx, c, outside, opts.caseTime)
			}, flags...); err != nil {
				return fmt.Errorf("%s, %s: %w", c.key, p.key, err)
			}
			rows.add(t.row(c, p)...)
			fmt.Fprintln(os.Stderr, p.key, c.key, rows[len(rows)-1][1:])
		}
		if len(rows) > 1 {
			tables = append(tables, rows)
		}
	}
	if isChosen(opts.only, "refusals") {
		if err := withServer(ctx, opts, func(s *server) error {
			rows, err := timeRefusals(ctx, s)
			tables, postgres = append(tables, rows), s.postgres
			return err
		}); err != nil {
			return err
		}
	}
	if len(tables) == 0 {
		return errors.New("-only and -pressures leave no case to run")
	}
	printHeading("Fairness", postgres)
	for _, rows := range tables {
		rows.print()
	}
	return nil
}

func isChosen(list, key string) bool {
	return list == "" || slices.Contains(strings.Split(list, ","), key)
}

func (t *trial) run(ctx context.Context, c fairnessCase, outside *outside, limit time.Duration) error {
	call, err := c.prepare(ctx, t)
	if err != nil {
		return err
	}
	ctx, disconnect := context.WithCancel(ctx)
	defer disconnect()
	quiet, err := newQuietUser(ctx, t.server, outside)
	if err != nil {
		return err
	}
	peak := watchResident(ctx, t.pid, fatalBytes)
	loading, stop := context.WithTimeout(ctx, limit)
	defer stop()
	var quietErr error
	var beside sync.WaitGroup
	beside.Go(func() { t.slowest, quietErr = quiet.work(ctx, loading.Done(), c.rival) })

	enough := time.After(shortestTrial)
	if err = t.callAtOnce(loading, call); c.lasting {
		enough = nil
	}
	select {
	case <-enough:
	case <-loading.Done():
	}
	stop()
	beside.Wait()
	if t.peak = peak(); t.peak > fatalBytes {
		return fmt.Errorf("the server was killed at %.0f MiB", t.peak/mebibyte)
	}
	return errors.Join(err, quietErr)
}

// callAtOnce makes the trial's calls. It returns the first error that is not a proper refusal.
func (t *trial) callAtOnce(ctx context.Context, call heavyCall) (failure error) {
	var mu sync.Mutex
	var calls sync.WaitGroup
	for n := range t.calls {
		calls.Go(func() {
			err := call(ctx, n)
			mu.Lock()
			defer mu.Unlock()
			switch {
			case err == nil:
				t.outcomes[callDone]++
			case errors.Is(err, errRefused):
				t.outcomes[callRefused]++
			case ctx.Err() != nil:
				t.outcomes[callUnderWay]++
			case failure == nil:
				failure = err
			}
		})
	}
	calls.Wait()
	return failure
}

func (t *trial) row(c fairnessCase, p pressure) []string {
	whole := func(d time.Duration) string { return humanize.Comma(d.Milliseconds()) }
	rival := ""
	if c.rival != nil {
		rival = whole(t.slowest.rival)
	}
	return []string{
		fmt.Sprintf(c.name, humanize.Comma(int64(t.calls))),
		strconv.Itoa(t.outcomes[callDone]), strconv.Itoa(t.outcomes[callRefused]), strconv.Itoa(t.outcomes[callUnderWay]),
		whole(t.slowest.write), whole(t.slowest.read), whole(t.slowest.delivery), verdict(max(t.slowest.write, t.slowest.read, t.slowest.delivery) < quietTarget),
		rival, humanize.Comma(int64(t.peak / mebibyte)), verdict(t.peak <= allowedPeak*float64(p.budgetMiB)*mebibyte),
	}
}
