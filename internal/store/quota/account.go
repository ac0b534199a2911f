package quota

import (
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

// roomLifetime is how long a replica admits a user's writes without looking at the database again.
const roomLifetime = time.Second

// account is what one replica knows of one user. Other replicas cannot see its room or its unfinished writes, so
// the two together never exceed one message of the largest size.
type account struct {
	// renewing is held by the one call of Spend that is reading the database, and drained wakes that call.
	renewing chan struct{}
	drained  wait.Signal

	mu sync.Mutex
	// room is what may still be admitted until roomExpires.
	room        int64
	roomExpires time.Time
	// admitted and finished only grow. Their difference is the bytes of the writes that are under way.
	admitted, finished int64
	// excess is what has been admitted since the user was last within the quota.
	excess int64
}

func newAccount() *account {
	return &account{renewing: make(chan struct{}, 1), drained: wait.NewSignal()}
}

func (a *account) hasRoom(bytes int64) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.fits(bytes)
}

func (a *account) fits(bytes int64) bool {
	return a.room > 0 && bytes <= a.room && time.Now().Before(a.roomExpires)
}

// take admits a write from the room, if it fits. The caller must then call finish.
func (a *account) take(bytes int64) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.fits(bytes) {
		return false
	}
	a.room -= bytes
	a.admitted += bytes
	return true
}

// finish is called once an admitted write has committed or failed.
func (a *account) finish(bytes int64) {
	a.mu.Lock()
	a.finished += bytes
	a.mu.Unlock()
	a.drained.Notify()
}

// mark is taken before the database is read. The read includes every write that had finished by then, and may
// lack any other.
func (a *account) mark() int64 {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.finished
}
