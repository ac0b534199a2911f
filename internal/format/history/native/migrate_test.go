package native_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMigrationDoesNotMultiplyAFile(t *testing.T) {
	t.Parallel()
	versions := make([]string, 500)
	for i := range versions {
		versions[i] = fmt.Sprintf(`"%d":{"content":"wording %[1]d"}`, i)
	}
	file := fmt.Sprintf(`{"id":"c","items":[{"id":"a","currentVersion":"499","message":{"role":"user","bulk":%q},"versions":{%s}}]}`,
		strings.Repeat("x", 100_000), strings.Join(versions, ","))
	converted, err := convert(file)
	require.NoError(t, err)
	require.Less(t, len(converted), 20*len(file))
	require.Equal(t, len(versions), strings.Count(converted, "wording "))
}
