package httpapi

import (
	"context"
	"sync"
)

// socketOperations are the operations under way on one socket.
type socketOperations struct {
	running sync.WaitGroup
	// inFlight is held for reading by each query and mutation.
	inFlight sync.RWMutex

	mu   sync.Mutex
	byID map[string]*socketOperation
}

type socketOperation struct {
	cancel       context.CancelFunc
	singleResult bool
}

func (o *socketOperations) add(ctx context.Context, id string, singleResult bool) (context.Context, *socketOperation) {
	if singleResult {
		o.inFlight.RLock()
	}
	o.running.Add(1)
	ctx, cancel := context.WithCancel(ctx)
	operation := &socketOperation{cancel: cancel, singleResult: singleResult}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.byID == nil {
		o.byID = map[string]*socketOperation{}
	}
	o.byID[id] = operation
	return ctx, operation
}

// release frees the id, and reports whether the operation still held it.
func (o *socketOperations) release(id string, operation *socketOperation) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	held := o.byID[id] == operation
	if held {
		delete(o.byID, id)
	}
	return held
}

func (o *socketOperations) done(operation *socketOperation) {
	operation.cancel()
	if operation.singleResult {
		o.inFlight.RUnlock()
	}
	o.running.Done()
}

func (o *socketOperations) stop(id string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if operation := o.byID[id]; operation != nil {
		operation.cancel()
		delete(o.byID, id)
	}
}

func (o *socketOperations) has(id string) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.byID[id] != nil
}

func (o *socketOperations) count() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return len(o.byID)
}

// whenIdle runs fn once no query or mutation is running, and lets none start until fn returns.
func (o *socketOperations) whenIdle(fn func()) {
	o.inFlight.Lock()
	defer o.inFlight.Unlock()
	fn()
}

func (o *socketOperations) wait() { o.running.Wait() }
