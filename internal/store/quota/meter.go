// Package quota says what each user has stored, and enforces the storage quota.
//
// Triggers count every change in the transaction that makes it (usage.go). A write is admitted in one of two ways:
// events.Feed.Write calls Admit before each commit, and a write that shares a commit runs inside Spend. Both
// are in admit.go. They apply the one rule in Meter.refusal, and read the user's total only when the replica's room
// for that user has run out (account.go).
package quota

import (
	"context"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const cachedUsers = 10_000

// Kind says how a write fares once the quota is used up.
type Kind int

const (
	// Creation adds objects, and is refused.
	Creation Kind = iota
	// Update is allowed if it adds no more than one thought's worth of text.
	Update
	// ending is the copies of a finished reply that its sessions get. It is allowed at any size up to a message.
	ending
)

// Meter enforces the quota on one replica.
type Meter struct {
	db    *postgres.DB
	quota int64
	// messageBytes and thoughtBytes are the sizes of the largest message and the largest thought.
	messageBytes, thoughtBytes int64
	accounts                   *lru.Cache[uuid.UUID, *account]
}

// NewMeter returns a Meter that enforces a quota in bytes. A quota of 0 means that there is none.
func NewMeter(db *postgres.DB, quota int64, limits models.Limits) (*Meter, error) {
	accounts, err := lru.New[uuid.UUID, *account](cachedUsers)
	return &Meter{
		db: db, quota: quota, accounts: accounts,
		messageBytes: int64(limits.MessageBytes), thoughtBytes: int64(limits.ThoughtChars) * utf8.UTFMax,
	}, err
}

// refusal is the rule. It says why a user who has stored `used` bytes may not add more, or returns nil.
// What is allowed over the quota adds up to one more message at most, or small updates could go on for ever.
func (m *Meter) refusal(a *account, used, bytes int64, kind Kind) error {
	// The largest message comes with a node, a version and metadata.
	largest := m.messageBytes + m.thoughtBytes
	switch allowance := kind == ending || kind == Update && bytes <= m.thoughtBytes; {
	case used < m.quota && used+bytes <= m.quota+largest:
		return nil
	case used < m.quota:
		return models.Errorf(models.CodeStorageFull, "this would store %d bytes beside the %d that you have, and the quota is %d; delete old conversations or sessions",
			bytes, used, m.quota).With("limit", m.quota)
	case allowance && a.excess+bytes <= largest:
		return nil
	default:
		return models.Errorf(models.CodeStorageFull,
			"you have stored %d bytes, and the quota is %d; delete old conversations or sessions", used, m.quota).With("limit", m.quota)
	}
}

// renew sets the account's room for a user who has stored `used` bytes. The account must be locked.
func (m *Meter) renew(a *account, used int64) {
	a.room, a.roomExpires = min(m.quota-used, m.messageBytes-(a.admitted-a.finished)), time.Now().Add(roomLifetime)
	if used < m.quota {
		a.excess = 0
	}
}

func (m *Meter) account(scope access.Scope) *account {
	if known, ok := m.accounts.Get(scope.Owner()); ok {
		return known
	}
	fresh := newAccount()
	if known, ok, _ := m.accounts.PeekOrAdd(scope.Owner(), fresh); ok {
		return known
	}
	return fresh
}

// Check returns STORAGE_FULL if the scope's owner has used up the quota.
func (m *Meter) Check(ctx context.Context, scope access.Scope) error {
	return m.Expect(ctx, scope, 0, Creation)
}

// Expect returns STORAGE_FULL if a write of that size would be refused now. It admits nothing, and only saves the
// work of a write that would be rolled back.
func (m *Meter) Expect(ctx context.Context, scope access.Scope, bytes int, kind Kind) error {
	if m.quota == 0 {
		return nil
	}
	a := m.account(scope)
	if a.hasRoom(int64(bytes)) {
		return nil
	}
	stored, err := readUsed(ctx, m.db.Reads, scope, false)
	if err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return m.refusal(a, stored, int64(bytes), kind)
}

// Fits reports whether the scope's owner can add that many bytes and stay within the quota.
func (m *Meter) Fits(ctx context.Context, scope access.Scope, bytes int) (bool, error) {
	if m.quota == 0 || m.account(scope).hasRoom(int64(bytes)) {
		return true, nil
	}
	stored, err := readUsed(ctx, m.db.Reads, scope, false)
	return stored+int64(bytes) <= m.quota, err
}
