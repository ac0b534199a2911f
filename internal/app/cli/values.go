package cli

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// count is a flag's whole number of 1 or more.
type count int

func (c *count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseInt(string(text), 10, 32)
	if err != nil || n < 1 {
		return errors.New("expected a whole number of 1 or more")
	}
	*c = count(n)
	return nil
}

// byteSize is a flag's size, such as 1048576, 500MB or 16MiB.
type byteSize int64

func (b *byteSize) UnmarshalText(text []byte) error {
	n, err := humanize.ParseBytes(string(text))
	if err != nil || n > math.MaxInt64 {
		return errors.New("expected a size such as 1048576, 500MB or 16MiB")
	}
	*b = byteSize(n)
	return nil
}

func (b byteSize) String() string {
	return strings.NewReplacer(".0 ", "", " ", "").Replace(humanize.IBytes(uint64(b)))
}

// duration is a flag's positive length of time. Besides Go's units it takes days, as in 30d.
type duration time.Duration

const day = 24 * time.Hour

func (d *duration) UnmarshalText(text []byte) error {
	const maxDays = 100 * 365
	parsed, err := time.ParseDuration(string(text))
	if number, inDays := strings.CutSuffix(string(text), "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 64)
		parsed = time.Duration(min(days, maxDays)) * day
	}
	if err != nil || parsed <= 0 {
		return errors.New("expected a positive length of time such as 90s, 12h or 30d")
	}
	*d = duration(parsed)
	return nil
}

func (d duration) String() string {
	if time.Duration(d)%day == 0 {
		return strconv.Itoa(int(time.Duration(d)/day)) + "d"
	}
	return time.Duration(d).String()
}
