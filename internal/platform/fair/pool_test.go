package fair

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/thoughtline/thoughtline/models"
)

var ada, bob, eve = Holder{User: uuid.UUID{1}}, Holder{User: uuid.UUID{2}}, Holder{User: uuid.UUID{3}}

// takeAll takes single units until the holder gets no more.
func takeAll(p *Pool, holder Holder) (claims []*Claim) {
	for claim := p.Claim(holder); claim.TryGrowTo(1); claim = p.Claim(holder) {
		claims = append(claims, claim)
	}
	return claims
}

// growing starts a GrowTo, and returns once it has ended or waits.
func growing(ctx context.Context, claim *Claim, target int64) <-chan error {
	done := make(chan error, 1)
	go func() { done <- claim.GrowTo(ctx, target) }()
	synctest.Wait()
	return done
}

func TestALoneUserGetsNearlyAllAndLeavesSomething(t *testing.T) {
	for capacity, share := range map[int64]int{2: 1, 4: 3, 10: 8, 32: 28, 2048: 1792} {
		p := NewPool(Options{Capacity: capacity})
		assert.Len(t, takeAll(p, ada), share)
		assert.NotEmpty(t, takeAll(p, bob))
	}
	assert.Len(t, takeAll(NewPool(Options{Capacity: 1}), ada), 1)
}

func TestWhatBecomesFreeGoesToTheUserWhoHasLeast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(Options{Capacity: 4})
		held := takeAll(p, ada)
		adaWaits := growing(t.Context(), p.Claim(ada), 1)
		assert.Equal(t, 1, p.Stats().WaitingForShare)
		takeAll(p, bob)
		eveWaits := growing(t.Context(), p.Claim(eve), 1)
		assert.Equal(t, 2, p.Stats().WaitingForCapacity)

		held[0].Release()
		require.NoError(t, <-eveWaits)
		assert.Empty(t, adaWaits)
	})
}

func TestUsersWhoHaveEquallyLittleTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(Options{Capacity: 1})
		held := takeAll(p, eve)[0]
		adas, bobs := p.Claim(ada), p.Claim(bob)
		first, second := growing(t.Context(), adas, 1), growing(t.Context(), p.Claim(ada), 1)
		bobWaits := growing(t.Context(), bobs, 1)

		held.Release()
		require.NoError(t, <-first)
		adas.Release()
		require.NoError(t, <-bobWaits)
		bobs.Release()
		require.NoError(t, <-second)
	})
}

func TestAWaitThatIsTooLongIsRefusedAsRetryable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(Options{Capacity: 1, MaxWait: time.Minute})
		held := takeAll(p, ada)
		var refusal *models.Error
		require.ErrorAs(t, p.Claim(bob).GrowTo(t.Context(), 1), &refusal)
		assert.Equal(t, models.CodeUnavailable, refusal.Code)
		assert.Equal(t, 1, refusal.Details["retryAfterSeconds"])

		held[0].Release()
		assert.Equal(t, Stats{Waits: 1, Rejected: 1, TimedOut: 1, Waited: time.Minute}, p.Stats())
		assert.Empty(t, p.accounts)
	})
}

func TestOneClaimAtATimeMayBeLargerThanThePool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(Options{Capacity: 100, Overdraft: true})
		first := p.Claim(ada)
		require.NoError(t, first.GrowTo(t.Context(), 1000))
		second := growing(t.Context(), p.Claim(eve), 1000)
		assert.Empty(t, second)
		assert.False(t, p.Claim(ada).TryGrowTo(1), "the overdraft uses up its own user's share")
		assert.True(t, p.Claim(bob).TryGrowTo(80), "and nobody else's")

		assert.True(t, first.ShrinkTo(10))
		require.NoError(t, <-second)
	})
}

// synctest fails the test if the goroutines are ever all blocked.
func TestClaimsThatGrowBitByBitAllFinishWithinTheCapacity(t *testing.T) {
	const capacity = 100
	rapid.Check(t, func(rt *rapid.T) {
		plans := rapid.SliceOfN(rapid.SliceOfN(rapid.Int64Range(1, 60), 1, 5), 1, 20).Draw(rt, "steps")
		users := rapid.SliceOfN(rapid.SampledFrom([]Holder{ada, bob, eve}), len(plans), len(plans)).Draw(rt, "users")
		synctest.Test(t, func(t *testing.T) {
			p := NewPool(Options{Capacity: capacity, Overdraft: true})
			var running sync.WaitGroup
			for i, steps := range plans {
				running.Go(func() {
					claim, total := p.Claim(users[i]), int64(0)
					defer claim.Release()
					for _, step := range steps {
						total += step
						assert.NoError(t, claim.GrowTo(t.Context(), total))
						assert.LessOrEqual(t, p.Stats().Used, int64(capacity))
						assert.LessOrEqual(t, p.Stats().Excess, int64(5*60), "the excess is one claim's")
						time.Sleep(time.Duration(step))
					}
				})
			}
			running.Wait()
			assert.Zero(t, p.Stats().Used+p.Stats().Excess)
			assert.Empty(t, p.accounts)
		})
	})
}

func TestVacanciesFitHoweverTheyAreDivided(t *testing.T) {
	p := NewPool(Options{Capacity: 32})
	takeAll(p, ada)
	room, full := p.Vacancies()
	assert.Equal(t, []uuid.UUID{ada.User}, full)
	assert.Len(t, takeAll(p, bob), int(room))
}
