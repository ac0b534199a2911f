package server

import (
	"time"

	"golang.org/x/sys/unix"
)

// limitUnacknowledged lets the server notice a vanished client of server-sent events, which has no pings to
// answer. Accepted connections inherit the option. Without it, TCP gives up only after about 15 minutes.
func limitUnacknowledged(fd int, limit time.Duration) {
	const shortest = 10 * time.Second
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(max(limit, shortest).Milliseconds()))
}
