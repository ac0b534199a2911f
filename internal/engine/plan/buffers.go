package plan

import (
	"math/bits"
	"sync"
)

// Buffers of these sizes are used again. Smaller ones cost little to make.
const (
	minPooledBytes = 1 << 13
	maxPooledBytes = 1 << 20
)

// buffers has a pool for each power of two.
var buffers [bits.UintSize]sync.Pool

// newBuffer returns an empty buffer for a response of about that size. The size is a guess that no budget is charged
// for, so the buffer is never larger than maxPooledBytes.
func newBuffer(guess int) []byte {
	size := min(guess+guess/16+16, maxPooledBytes)
	if size < minPooledBytes {
		return make([]byte, 0, size)
	}
	class := bits.Len(uint(size - 1))
	if buffer, ok := buffers[class].Get().(*[]byte); ok {
		return (*buffer)[:0]
	}
	return make([]byte, 0, 1<<class)
}

// Recycle takes back the Data of a query's or a mutation's Result. Nothing may use it afterwards.
func Recycle(data []byte) {
	if cap(data) >= minPooledBytes && cap(data) <= maxPooledBytes {
		buffers[bits.Len(uint(cap(data)))-1].Put(&data)
	}
}
