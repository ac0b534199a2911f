package embedded

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLogHoldsNoUsersText(t *testing.T) {
	t.Parallel()
	var log recordedLog
	s := start(t, Options{Dir: privateDir(t), Logger: log.logger(), Settings: map[string]string{"log_statement": "all"}})
	execute(t, s.URL(), "CREATE TABLE notes (body text UNIQUE); INSERT INTO notes VALUES ('confidential')")
	for _, sql := range []string{
		"INSERT INTO notes VALUES ('confidential')",
		"SELECT 'confidential'::uuid",
		"SELECT 1 'confidential'",
		"SELECT 'confidential', pg_terminate_backend(pg_backend_pid()), pg_sleep(60)",
	} {
		_, err := connect(t, s.URL()).Exec(t.Context(), sql)
		require.Error(t, err, sql)
	}

	require.NoError(t, s.Stop())
	assert.Contains(t, log.String(), "database system is shut down")
	assert.NotContains(t, log.String(), "confidential")
}

func TestLogWriterKeepsAFewShortLines(t *testing.T) {
	t.Parallel()
	w := &logWriter{}
	for _, chunk := range []string{
		"LOG:  forgotten\n", strings.Repeat("x", 3*maxLogLine), "\nLOG:  in two ", "writes\n\n",
		"PANIC:  disk full\nSTATEMENT:  INSERT 'confidential\n\tstill confidential'\n", "unfinished",
	} {
		_, err := io.WriteString(w, chunk)
		require.NoError(t, err)
	}
	assert.EqualError(t, w.withLastLines(errors.New("exit status 1")),
		strings.Repeat("x", maxLogLine)+"; LOG: in two writes; PANIC: disk full; unfinished (exit status 1)")
}
