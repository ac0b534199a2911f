package httpapi

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

const (
	// requestCost is the memory that each byte of a request takes on its way to the database: as it was read, as
	// it is decoded, and in the statement. Only the decoded part, variablesCost, stays once the operation has run.
	requestCost, variablesCost = 8, 2
	// valueCost is the memory that a decoded JSON value takes, beside its text.
	valueCost = 96
	// firstBufferBytes is the buffer for a request whose length is not known in advance.
	firstBufferBytes = 512
)

// readRequestText reads up to limit bytes and one more, and reserves the work's memory for them before it
// allocates. length is -1 if it is not known. An error that is not a *models.Error comes from the reader.
func (a *API) readRequestText(ctx context.Context, from io.Reader, length int64, limit int) ([]byte, error) {
	work := fair.From(ctx)
	var text []byte
	// One byte more than the length lets the read that finds the end go without a larger buffer.
	size := firstBufferBytes
	if length >= 0 {
		size = int(min(length, int64(limit))) + 1
	}
	for reserved := 0; len(text) <= limit; {
		if len(text) == reserved {
			if err := work.Reserve(ctx, requestCost*(size-reserved)); err != nil {
				return nil, err
			}
			text, reserved, size = slices.Grow(text, size-len(text)), size, min(2*size, limit+1)
		}
		n, err := from.Read(text[len(text):reserved])
		if text = text[:len(text)+n]; errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
	}
	// Commas in strings count too, which errs on the safe side.
	return text, work.Reserve(ctx, valueCost*min(bytes.Count(text, []byte(",")), a.Limits.RequestValues))
}

// variablesBytes returns the part of a request's memory that stays in use after its operation has run.
func variablesBytes(work *fair.Work) int { return work.Used() / requestCost * variablesCost }
