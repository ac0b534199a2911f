package compat

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// clientNamePrinters maps each file of a recording to the program that prints that client's public names.
var clientNamePrinters = map[string][]string{
	"typescript-client.txt": {"node", repository + "/clients/typescript/test/publicNames.js"},
	"python-client.txt":     {repository + "/clients/python/.venv/bin/python", repository + "/clients/python/tests/public_names.py"},
}

// clientNames runs the printers only once, because they load whole frameworks.
var clientNames = sync.OnceValues(func() (map[string]string, error) {
	names := map[string]string{}
	for file, printer := range clientNamePrinters {
		var stderr strings.Builder
		command := exec.Command(printer[0], printer[1:]...)
		command.Stderr = &stderr
		output, err := command.Output()
		if err != nil {
			return nil, fmt.Errorf("run %s, after make test-go has built and installed the clients: %w\n%s", printer[1], err, &stderr)
		}
		names[file] = string(output)
	}
	return names, nil
})

func recordClientNames(t *testing.T, r release) {
	names, err := clientNames()
	require.NoError(t, err)
	for file, text := range names {
		require.Contains(t, text, "Session.think", file)
		write(t, r.path(file), text)
	}
}

func TestReleasedClientNamesStillExist(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		names, err := clientNames()
		require.NoError(t, err)
		for file, text := range names {
			// The clients came after the first release.
			if filepath.Base(string(r)) != "0.1.0" {
				require.Empty(t, lost(r.lines(t, file), lines(text)), "these names of %s are gone", file)
			}
		}
	})
}
