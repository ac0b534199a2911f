package postgres

import (
	"context"
	"sync"
	"time"
)

// pipelinePatience is how long statements wait for a task that is busy with something else, such as a search.
const pipelinePatience = 5 * time.Millisecond

// Together runs tasks at the same time, and sends the prepared statements that they make in one round trip on
// one connection. The statements go out once every unfinished task is waiting for one. The tasks must only read.
func Together(ctx context.Context, tasks int, task func(ctx context.Context, index int)) {
	if tasks <= 1 {
		for index := range tasks {
			task(ctx, index)
		}
		return
	}
	p := &pipeline{ctx: ctx, running: tasks}
	ctx = context.WithValue(ctx, pipelineKey{}, p)
	run := func(index int) {
		defer p.finish()
		task(ctx, index)
	}
	var others sync.WaitGroup
	for index := 1; index < tasks; index++ {
		others.Go(func() { growStack(index); run(index) })
	}
	run(0)
	others.Wait()
}

// growStack gives a new goroutine the stack that a statement needs, while there is little to copy. The stack would
// otherwise be copied three times, deep in bun.
//
//go:noinline
func growStack(index int) byte {
	var frame [12 << 10]byte
	return frame[index%len(frame)]
}

type pipelineKey struct{}

func pipelineOf(ctx context.Context) *pipeline {
	p, _ := ctx.Value(pipelineKey{}).(*pipeline)
	return p
}

type pipeline struct {
	ctx context.Context //nolint:containedctx // It lasts for one call of Together.

	mu sync.Mutex
	// running counts the tasks that have neither finished nor queued a statement.
	running int
	queued  *queuedBatch
}

type queuedBatch struct {
	statements []*statement
	timer      *time.Timer
	done       chan struct{}
}

// send returns once the statement has run.
func (p *pipeline) send(s *statement) {
	p.mu.Lock()
	if p.queued == nil {
		p.queued = &queuedBatch{done: make(chan struct{})}
	}
	batch := p.queued
	batch.statements = append(batch.statements, s)
	p.running--
	last := p.running <= 0
	if !last && batch.timer == nil {
		batch.timer = time.AfterFunc(pipelinePatience, func() { p.flush(batch) })
	}
	p.mu.Unlock()
	if last {
		p.flush(batch)
	}
	<-batch.done
}

func (p *pipeline) finish() {
	p.mu.Lock()
	p.running--
	batch, last := p.queued, p.running <= 0
	p.mu.Unlock()
	if last && batch != nil {
		p.flush(batch)
	}
}

// flush sends the batch, unless another goroutine already has.
func (p *pipeline) flush(batch *queuedBatch) {
	p.mu.Lock()
	if p.queued != batch {
		p.mu.Unlock()
		return
	}
	p.queued = nil
	p.running += len(batch.statements)
	p.mu.Unlock()

	defer close(batch.done)
	if batch.timer != nil {
		batch.timer.Stop()
	}
	for rest := batch.statements; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].db == rest[0].db {
			count++
		}
		sendBatch(p.ctx, rest[:count])
		rest = rest[count:]
	}
}
