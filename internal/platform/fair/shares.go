package fair

import (
	"runtime"

	"github.com/thoughtline/thoughtline/models"
)

// Resource names one of the pools that every replica has.
type Resource int

// Work takes resources in this order, so that no two wait for each other. Memory is the exception; see memory.go.
const (
	Operations Resource = iota
	TempFiles
	Imports
	Replies
	Searches
	Replays
	Locks
	Writes
	Reads
	Memory
	QueuedEvents
	resourceCount
)

const (
	// DefaultMemoryLimit is for Config.MemoryLimit.
	DefaultMemoryLimit = 1 << 30
	// MinMemoryLimit leaves room for the program itself.
	MinMemoryLimit = 64 << 20
	// DefaultOperations is for Config.Operations.
	DefaultOperations = 2000

	// memoryPerReply sets the number of replies by the memory limit. A reply with a short history takes about a
	// quarter of it.
	memoryPerReply = 512 << 10
)

// Config holds the settings from which the pools' sizes follow.
type Config struct {
	// MemoryLimit is the budget, in bytes, for all work in flight.
	MemoryLimit int64
	// Operations is how many queries and mutations one user may have running or waiting.
	Operations int
	// Connections is the size of the pool for reads, and of that for writes.
	Connections int
	Limits      models.Limits
}

// Shares holds one replica's pools.
type Shares struct {
	pools []*Pool
	// largestResponse is the memory of a response that reaches the limits.
	largestResponse int64
}

// NewShares returns the pools for those settings.
func NewShares(config Config) *Shares {
	// A call that is refused after this wait has not yet reached its own time limit.
	maxWait := config.Limits.OperationTime / 2
	connections := int64(config.Connections)
	s := &Shares{largestResponse: int64(config.Limits.ResponseBytes) * (RowCost + FieldCost)}
	for _, opts := range [resourceCount]Options{
		Operations: {Name: "operations", Capacity: int64(config.Operations), PerHolder: true},
		TempFiles:  {Name: "temporary_files", Description: "room for a temporary file", Capacity: int64(config.Limits.ImportBytes), MaxWait: maxWait, Overdraft: true},
		Imports:    {Name: "imports", Description: "its turn to import", Capacity: 4, MaxWait: maxWait},
		Replies:    {Name: "replies", Description: "other replies to end", Capacity: config.MemoryLimit / memoryPerReply, MaxWait: maxWait},
		Searches:   {Name: "searches", Description: "its turn to search", Capacity: int64(max(4, 2*runtime.GOMAXPROCS(0))), MaxWait: maxWait},
		Replays:    {Name: "replays", Capacity: 4},
		// One writer holds an object's lock and the next waits in the database. The others need no connection yet.
		Locks: {Name: "locks", Capacity: 2, PerHolder: true},
		// A statement may follow a commit, so it is never refused. Its operation's time limit ends the wait.
		Writes: {Name: "write_connections", Capacity: connections},
		Reads:  {Name: "read_connections", Capacity: connections},
		// The rest of the budget is for the program itself, for what is too small to count, and for garbage.
		Memory:       {Name: "memory", Description: "memory", Capacity: config.MemoryLimit / 2, MaxWait: maxWait, Overdraft: true},
		QueuedEvents: {Name: "queued_events", Capacity: config.MemoryLimit / 8},
	} {
		s.Add(opts)
	}
	return s
}

// Add adds a pool for a further resource. Call it before the replica serves.
func (s *Shares) Add(opts Options) *Pool {
	s.pools = append(s.pools, NewPool(opts))
	return s.pools[len(s.pools)-1]
}

// Pools lists all the pools.
func (s *Shares) Pools() []*Pool { return s.pools }
