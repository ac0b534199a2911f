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

func shortPingInterval(config *server.Config) { config.PingInterval = 500 * time.Millisecond }

// longThought is 40 KB in UTF-8.
var longThought = strings.Repeat("🧠", 10_000)

// floodCopies is a number of copies of longThought that overflows the buffers of a loopback
// connection.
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

// floodQuery returns a query whose result overflows a connection's buffers.
func floodQuery(c *apitest.Client) string {
	return fmt.Sprintf(`{ node(id: %q) { ... on Thought { %s } } }`, c.AddThought(c.NewSession(), longThought), copiesOfContent(floodCopies))
}

// stopReading reads the start of the next message and no more.
func (p testSocket) stopReading() {
	p.t.Helper()
	_, _, err := p.NextReader()
	require.NoError(p.t, err)
}

// subscribeInTime connects and subscribes. It tries again if a busy machine made it miss the
// deadline of a server with a short ping interval.
func subscribeInTime(t *testing.T, c *apitest.Client, protocol string) (p testSocket) {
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

func TestSilentSocketsAreDroppedAndResponsiveOnesKept(t *testing.T) {
	t.Parallel()
	for _, protocol := range bothProtocols {
		t.Run(protocol, func(t *testing.T) {
			s, ada := setup(t, shortPingInterval)
			var p testSocket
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
	s, ada := setup(t, shortPingInterval)
	gone := stream(t, ada, thoughts)
	pings := make([]byte, 6)
	_, err := io.ReadFull(gone.Body, pings)
	require.NoError(t, err)
	require.Equal(t, ":\n\n:\n\n", string(pings))
	require.NoError(t, gone.Body.Close())
	awaitMetric(t, s, "thoughtline_subscribers", 0)

	stream(t, ada, heavyThoughts(floodCopies))
	awaitMetric(t, s, "thoughtline_subscribers", 1)
	ada.AddThought(ada.NewSession(), longThought)
	awaitMetric(t, s, "thoughtline_subscribers", 0)
}

func TestAStalledSubscriberDelaysNobodyAndMissesNothing(t *testing.T) {
	_, ada := setup(t)
	// These are enough to fill the connection and then the subscriber's queue, so that the
	// subscriber must fall back to reading the log.
	const count, copies = 80, 4
	session := ada.NewSession()
	socket := ada.Subscribe(heavyThoughts(copies), nil)
	events := bufio.NewReader(stream(t, ada, heavyThoughts(copies)).Body)
	responsive := ada.Subscribe(`subscription { thoughtAdded { thought { thoughtNumber } } }`, nil)

	var numbers []string
	for n := 1; n <= count; n++ {
		ada.AddThought(session, longThought)
		require.EqualValues(t, n, responsive.Next().Get("thought.thoughtNumber").Int())
		numbers = append(numbers, strconv.Itoa(n))
	}
	require.Equal(t, numbers, socket.Take(count, "thought.thoughtNumber"))
	for _, number := range numbers {
		require.Equal(t, number, nextEvent(t, events).Get("thought.thoughtNumber").String())
	}

	ada.AddThought(session, "live again")
	require.EqualValues(t, count+1, socket.Next().Get("thought.thoughtNumber").Int())
	require.EqualValues(t, count+1, nextEvent(t, events).Get("thought.thoughtNumber").Int())
}

func TestUnreadResultsCountTowardsASocketsLimit(t *testing.T) {
	const limit = 3
	s, ada := setup(t, func(config *server.Config) { config.Limits.SubscriptionsPerSocket = limit })
	p := connect(t, ada, apitest.CurrentProtocol)
	p.start("flood", floodQuery(ada), nil)
	p.stopReading()
	for n := range limit + 1 {
		p.start(strconv.Itoa(n), viewer, nil)
		apitest.Eventually(t, "the operation has ended", func() bool {
			return s.Metric("thoughtline_requests_total", `transport="websocket"`) == float64(n+2)
		})
	}
	require.EqualValues(t, 1, s.Metric("thoughtline_requests_total", `code="LIMIT_EXCEEDED"`))
}
