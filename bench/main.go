// Bench measures a Thoughtline binary from outside, and prints the results as Markdown tables. The
// benchmarks variable lists the benchmarks, and each has a file of the same name.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"
)

type options struct {
	binary      string
	oldBinary   string
	oldData     string
	runs        int
	subscribers int
	importMB    int
	rounds      int
	roundTime   time.Duration
	only        string
	pressures   string
	caseTime    time.Duration
	alone       bool
	profileDir  string
	settle      time.Duration
	timeout     time.Duration
}

type benchmark struct {
	name string
	run  func(context.Context, options) error
}

var benchmarks = []benchmark{
	{"peers", runPeers},
	{"latency", runLatency},
	{"replies", runReplies},
	{"subscribers", runSubscribers},
	{"crowd", runCrowd},
	{"capacity", runCapacity},
	{"fairness", runFairness},
	{"scale", runScale},
	{"batches", runBatches},
	{"filters", runFilters},
	{"files", runFiles},
	{"teams", runTeams},
	{"growth", runGrowth},
	{"app", runApp},
	{"search", runSearch},
	{"import", runImport},
	{"upgrade", runUpgrade},
	{"clients", runClients},
}

func main() {
	var opts options
	flag.StringVar(&opts.binary, "binary", "bin/thoughtline", "the server to measure")
	flag.StringVar(&opts.oldBinary, "old-binary", "", "the earlier release that upgrade starts from; without it, upgrade is left out")
	flag.StringVar(&opts.oldData, "old-data", "", "a folder in which upgrade keeps the earlier release's data, to use it again in the next run")
	flag.IntVar(&opts.runs, "runs", 500, "timed calls of each kind; scale makes a fifth as many")
	flag.IntVar(&opts.subscribers, "subscribers", 10_000, "open subscriptions, each to a session of its own")
	flag.IntVar(&opts.rounds, "rounds", 5, "how many rounds each compared server runs for each kind of load")
	flag.DurationVar(&opts.roundTime, "round-time", 500*time.Millisecond, "the length of one round of reads; a round of writes is three times as long")
	flag.StringVar(&opts.only, "only", "", "compare with the peers only on these workloads, separated by commas: "+workloadKeys()+"; or run only these cases of fairness")
	flag.StringVar(&opts.pressures, "pressures", "", "run the cases of fairness only in these ways, separated by commas: plain, tenfold, small")
	flag.DurationVar(&opts.caseTime, "case-time", 5*time.Second, "how long a case of fairness or capacity loads the server")
	flag.BoolVar(&opts.alone, "alone", false, "leave out the peers, and measure only Thoughtline")
	flag.StringVar(&opts.profileDir, "profile", "", "write a CPU profile of each compared workload into this folder; the binary needs the build tag pprof")
	flag.IntVar(&opts.importMB, "import-mb", 1000, "megabytes in the largest file to import")
	flag.DurationVar(&opts.settle, "settle", 30*time.Second, "how long a server gets to return memory to the system")
	flag.DurationVar(&opts.timeout, "timeout", 20*time.Minute, "the time after which a benchmark fails")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: go run ./bench [flags] [benchmark ...]\n\nBenchmarks (default: all): %s\n\n", names())
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := run(opts, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(opts options, wanted []string) error {
	chosen, err := choose(wanted)
	if err != nil {
		return err
	}
	if opts.runs < 1 || opts.subscribers < 1 || opts.rounds < 1 {
		return errors.New("-runs, -rounds and -subscribers must be at least 1")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	for _, b := range chosen {
		ctx, cancel := context.WithTimeout(ctx, opts.timeout)
		err := b.run(ctx, opts)
		cancel()
		if err != nil {
			return fmt.Errorf("%s: %w", b.name, err)
		}
	}
	return nil
}

func choose(wanted []string) ([]benchmark, error) {
	if len(wanted) == 0 {
		return benchmarks, nil
	}
	var chosen []benchmark
	for _, name := range wanted {
		i := slices.IndexFunc(benchmarks, func(b benchmark) bool { return b.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no benchmark %q; choose from %s, and put flags first", name, names())
		}
		chosen = append(chosen, benchmarks[i])
	}
	return chosen, nil
}

func names() string {
	var all []string
	for _, b := range benchmarks {
		all = append(all, b.name)
	}
	return strings.Join(all, ", ")
}
