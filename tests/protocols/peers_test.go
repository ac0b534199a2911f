package protocols_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func impatient(config *server.Config) { config.PingInterval = 500 * time.Millisecond }

// longThought takes 40 KB.
var longThought = strings.Repeat("🧠", 10_000)

// floodCopies of longThought are more than the buffers of a loopback connection hold.
const floodCopies = 250

// copiesOfContent selects a thought's content so many times.
func copiesOfContent(copies int) (selection string) {
	for i := range copies {
		selection += fmt.Sprintf(" c%d: content", i)
	}
	return selection
}

func heavyThoughts(copies int) string {
	return `subscription { thoughtAdded { thought { thoughtNumber` + copiesOfContent(copies) + ` } } }`
}

// floodQuery asks for more than fits in a connection.
func floodQuery(c *apitest.Client) string {
	return fmt.Sprintf(`{ node(id: %q) { ... on Thought { %s } } }`, c.Think(c.NewSession(), longThought), copiesOfContent(floodCopies))
}

// stall reads the start of the next message and no more.
func (p peer) stall() {
	p.t.Helper()
	_, _, err := p.NextReader()
	require.NoError(p.t, err)
}

// subscribeInTime tries again where a busy machine made it miss an impatient server's deadline.
func subscribeInTime(t *testing.T, c *apitest.Client, protocol string) (p peer) {
	t.Helper()
	apitest.Eventually(t, "a subscription starts", func() bool {
		p = dial(t, c, protocol)
		err := errors.Join(p.WriteJSON(initMessage(c.Token)), p.WriteJSON(p.startMessage("1", thoughts, nil)), p.WriteJSON(p.startMessage("2", viewer, nil)))
		for err == nil {
			message, failure := p.Read()
			if err = failure; message.Get("type").String() == "complete" {
				return true
			}
		}
		return false
	})
	return p
}

func TestSilentSocketsAreDroppedAndAnsweringOnesKept(t *testing.T) {
	t.Parallel()
	for _, protocol := range bothProtocols {
		t.Run(protocol, func(t *testing.T) {
			s, ada := setup(t, impatient)
			var p peer
			apitest.Eventually(t, "a socket that only answers pings outlives the server's patience", func() bool {
				p = subscribeInTime(t, ada, protocol)
				pings, answer, enough := 0, p.PingHandler(), errors.New("enough")
				p.SetPingHandler(func(data string) error {
					if pings++; pings == 3 {
						return enough
					}
					return answer(data)
				})
				for {
					if _, err := p.Read(); err != nil {
						return errors.Is(err, enough)
					}
				}
			})
			// The connection stays open, but nothing reads it or answers any more.
			awaitMetric(t, s, "thoughtline_sockets", 0)
			awaitMetric(t, s, "thoughtline_subscribers", 0)
		})
	}
}

func TestDeadEventStreamsAreDropped(t *testing.T) {
	s, ada := setup(t, impatient)
	gone := stream(t, ada, thoughts)
	pings := make([]byte, 6)
	_, err := io.ReadFull(gone.Body, pings)
	require.NoError(t, err)
	require.Equal(t, ":\n\n:\n\n", string(pings))
	require.NoError(t, gone.Body.Close())
	awaitMetric(t, s, "thoughtline_subscribers", 0)

	stream(t, ada, heavyThoughts(floodCopies))
	awaitMetric(t, s, "thoughtline_subscribers", 1)
	ada.Think(ada.NewSession(), longThought)
	awaitMetric(t, s, "thoughtline_subscribers", 0)
}

func TestAStalledSubscriberDelaysNobodyAndMissesNothing(t *testing.T) {
	_, ada := setup(t)
	// Enough to fill the connection and then the subscriber's queue, so that it must go back to the log.
	const count, copies = 80, 4
	session := ada.NewSession()
	socket := ada.Subscribe(heavyThoughts(copies), nil)
	events := bufio.NewReader(stream(t, ada, heavyThoughts(copies)).Body)
	prompt := ada.Subscribe(`subscription { thoughtAdded { thought { thoughtNumber } } }`, nil)

	var numbers []string
	for n := 1; n <= count; n++ {
		ada.Think(session, longThought)
		require.EqualValues(t, n, prompt.Next().Get("thought.thoughtNumber").Int())
		numbers = append(numbers, strconv.Itoa(n))
	}
	require.Equal(t, numbers, socket.Take(count, "thought.thoughtNumber"))
	for _, number := range numbers {
		require.Equal(t, number, nextEvent(t, events).Get("thought.thoughtNumber").String())
	}

	ada.Think(session, "live again")
	require.EqualValues(t, count+1, socket.Next().Get("thought.thoughtNumber").Int())
	require.EqualValues(t, count+1, nextEvent(t, events).Get("thought.thoughtNumber").Int())
}

func TestResultsThatAStalledSocketHasNotTakenCountAgainstItsCap(t *testing.T) {
	const limit = 3
	s, ada := setup(t, func(config *server.Config) { config.Limits.SubscriptionsPerSocket = limit })
	p := connect(t, ada, apitest.CurrentProtocol)
	p.start("flood", floodQuery(ada), nil)
	p.stall()
	for n := range limit + 1 {
		p.start(strconv.Itoa(n), viewer, nil)
		apitest.Eventually(t, "the operation has ended", func() bool {
			return s.Metric("thoughtline_requests_total", `transport="websocket"`) == float64(n+2)
		})
	}
	require.EqualValues(t, 1, s.Metric("thoughtline_requests_total", `code="LIMIT_EXCEEDED"`))
}
