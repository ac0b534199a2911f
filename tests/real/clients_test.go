//go:build real

package real_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// Each client's own test starts a server, runs its example, and checks what was stored.
func TestTheExamplesRunWithARealModel(t *testing.T) {
	modelURL := startModel(t, "8192")
	for name, command := range map[string][]string{
		"AI SDK": {"npm", "--prefix", "../../clients/typescript", "run", "test:real"},
		"CrewAI": {"make", "-C", "../../clients/python", "test-real"},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
			cmd.Env = append(os.Environ(), "MODEL_URL="+modelURL, "MODEL_NAME=SmolLM2-135M-Instruct")
			output, err := cmd.CombinedOutput()
			t.Logf("%s", output)
			require.NoError(t, err)
		})
	}
}
