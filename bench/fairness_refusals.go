package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const refusalTarget = 100 * time.Millisecond

// timeRefusals measures how long the server takes to refuse what is past a fixed limit, and what finds its queue full.
func timeRefusals(ctx context.Context, s *server) (table, error) {
	rows := table{{"Refusal", "Code", "Slowest of 20, ms", "Met"}}
	id, _, err := s.conversationOf(ctx, 0, func(string) vars { return nil })
	if err != nil {
		return nil, err
	}
	add := func(name, code string, body []byte) error {
		took, err := measure(20, func(int) (time.Duration, error) {
			start := time.Now()
			// The server answers a large request before it has read it, so the client waits to be asked for the body.
			got, err := s.Post(ctx, body, http.Header{"Expect": {"100-continue"}})
			if err == nil && (got.Code() != code || (got.Header.Get("Retry-After") != "") != (code == "RATE_LIMITED")) {
				err = fmt.Errorf("%s: got %.300s with Retry-After %q", name, got.Raw, got.Header.Get("Retry-After"))
			}
			return time.Since(start), err
		})
		if err == nil {
			rows.add(name, "`"+code+"`", milliseconds(took.percentile(100)), verdict(took.percentile(100) < refusalTarget))
		}
		return err
	}
	s.HTTP.Transport.(*http.Transport).ExpectContinueTimeout = time.Second
	appending := func(content string) []byte {
		return requestBody(apitest.AppendMessage, apitest.Input(textMessage(id, content)))
	}
	if err := errors.Join(
		add("A request of 17 MB", "LIMIT_EXCEEDED", appending(strings.Repeat("x", 17*megabyte))),
		add("A message of 9 MB, which must be read first", "LIMIT_EXCEEDED", appending(strings.Repeat("x", 9*megabyte))),
	); err != nil {
		return nil, err
	}

	if _, err := s.db.Exec(ctx, "BEGIN; SELECT FROM conversations FOR UPDATE"); err != nil {
		return nil, fmt.Errorf("lock the conversation: %w", err)
	}
	var waiting sync.WaitGroup
	defer waiting.Wait()
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	small := appending("More")
	for range fair.DefaultOperations {
		waiting.Go(func() { _ = s.send(ctx, "application/json", bytes.NewReader(small)) })
	}
	if err := s.awaitMetric(ctx, `thoughtline_resource_used{resource="operations"}`, fair.DefaultOperations); err != nil {
		return nil, err
	}
	err = add("A write behind 2,000 that wait", "RATE_LIMITED", small)
	return rows, err
}
