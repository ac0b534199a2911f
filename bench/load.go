package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const loadClients = 32

// loadCall makes one call and checks its response. It returns the time until the response arrived.
type loadCall func(conn *rawConn, random *rand.Rand) (time.Duration, error)

// applyLoad runs loadClients clients for as long as more returns true. Each makes its next call as soon as it
// has a response.
func (c *comparedServer) applyLoad(ctx context.Context, more func() bool, call loadCall) (timings, error) {
	clients, ctx := errgroup.WithContext(ctx)
	measured := make([]timings, loadClients)
	for client := range loadClients {
		clients.Go(func() error {
			random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
			conn, err := c.dial(ctx, client)
			if err != nil {
				return err
			}
			defer conn.close()
			for more() {
				took, err := call(conn, random)
				if err != nil {
					return err
				}
				measured[client] = append(measured[client], took)
			}
			return nil
		})
	}
	err := clients.Wait()
	return slices.Concat(measured...), err
}

// lasting returns a function that is true until that much time has passed.
func lasting(length time.Duration) func() bool {
	end := time.Now().Add(length)
	return func() bool { return time.Now().Before(end) }
}
