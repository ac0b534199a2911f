package main

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const batchSize = 1000

// runBatches compares one batch with the same writes sent one after another.
func runBatches(ctx context.Context, opts options) error {
	return withServer(ctx, opts, func(s *server) error {
		rows := table{{"1,000 at a time, median ms", "One after another", "In one batch", "Times as fast"}}
		for _, kind := range []struct {
			name, create, single, batch, parentField, listField string
			element                                             func(n int) vars
		}{
			{"Thoughts", apitest.CreateSession, apitest.AddThought, `mutation($input: AddThoughtsInput!) { addThoughts(input: $input) { id thoughtNumber } }`,
				"sessionId", "thoughts", func(n int) vars { return vars{"id": uuid.NewString(), "content": hexText(n, thoughtBytes)} }},
			{"Messages", apitest.CreateConversation, apitest.AppendMessage, `mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { id currentVersion { id } } }`,
				"conversationId", "messages", func(n int) vars {
					return vars{"id": uuid.NewString(), "role": "USER", "message": vars{"content": hexText(n, messageBytes)}}
				}},
		} {
			write := func(batched bool) (total time.Duration, err error) {
				if _, err := s.catchUp(ctx); err != nil {
					return 0, err
				}
				parent, err := s.create(ctx, kind.create, vars{})
				elements := make([]vars, batchSize)
				for n := range elements {
					if elements[n] = kind.element(n); !batched && err == nil {
						var took time.Duration
						took, err = s.timed(ctx, kind.single, apitest.Input(elements[n], vars{kind.parentField: parent}), want{"id": elements[n]["id"]})
						total += took
					}
				}
				if !batched || err != nil {
					return total, err
				}
				return s.timed(ctx, kind.batch, apitest.Input(vars{kind.parentField: parent, kind.listField: elements}), want{"#": batchSize, "999.id": elements[batchSize-1]["id"]})
			}
			var medians []time.Duration
			for _, batched := range []bool{false, true} {
				measured, err := measure(opts.rounds, func(int) (time.Duration, error) { return write(batched) })
				if err != nil {
					return err
				}
				medians = append(medians, measured.percentile(50))
			}
			rows.add(kind.name, milliseconds(medians[0]), milliseconds(medians[1]), tenths(float64(medians[0])/float64(medians[1])))
		}
		printHeading("Batches", s.postgres)
		rows.print()
		return nil
	})
}
