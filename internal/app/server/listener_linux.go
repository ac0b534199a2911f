package server

import (
	"time"

	"golang.org/x/sys/unix"
)

// limitUnacknowledged finds a vanished subscriber of server-sent events, who has no pong to miss.
// Accepted connections inherit the option. Without it, TCP gives up after about 15 minutes.
func limitUnacknowledged(fd int, limit time.Duration) {
	const shortest = 10 * time.Second
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(max(limit, shortest).Milliseconds()))
}
