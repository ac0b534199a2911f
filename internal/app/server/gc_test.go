package server

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyABusyServerWithASmallHeapCollectsLessOften(t *testing.T) {
	const megabyte, busy, quiet = 1 << 20, 200 << 20, 1 << 20
	assert.Equal(t, 100, collectorPercent(quiet, 8*megabyte))
	assert.Equal(t, 400, collectorPercent(busy, 8*megabyte))
	assert.Equal(t, 800, collectorPercent(busy, 0))
	assert.Equal(t, 100, collectorPercent(busy, 300*megabyte))
}
