package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/thoughtline/thoughtline/internal/service/transfer"
)

// openSource opens a file for reading and returns its size. A pipe is first copied to a temporary
// file, because a zip is read from its end.
func openSource(path string) (*os.File, int64, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err == nil && info.Mode().IsRegular() {
		return file, info.Size(), nil
	}
	defer func() { _ = file.Close() }()
	if err != nil {
		return nil, 0, err
	}
	if info.IsDir() {
		return nil, 0, fmt.Errorf("%s is a directory; name the files in it", path)
	}
	spool, err := transfer.TempFile()
	if err != nil {
		return nil, 0, fmt.Errorf("create a temporary file for %s: %w", path, err)
	}
	size, err := io.Copy(spool, file)
	if err != nil {
		return nil, 0, errors.Join(fmt.Errorf("copy %s to a temporary file: %w", path, err), spool.Close())
	}
	return spool, size, nil
}
