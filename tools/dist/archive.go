package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"
)

type file struct {
	path    string
	mode    int64
	content []byte
}

// shipped lists what an archive takes from the repository. The clients have the same paths as in a clone,
// because the examples install them from there.
var shipped = []string{
	"README.md", "LICENSE", "VERSION", "schema.graphqls", "docs", "examples",
	"clients/typescript/package.json", "clients/typescript/prepare.js", "clients/typescript/LICENSE", "clients/typescript/dist",
	"clients/python/pyproject.toml", "clients/python/LICENSE", "clients/python/README.md", "clients/python/src",
}

// manual reads the shipped files, without what running the examples has left beside them.
func manual(repository fs.FS) ([]file, error) {
	var files []file
	for _, root := range shipped {
		err := fs.WalkDir(repository, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			hidden := strings.HasPrefix(entry.Name(), ".") && entry.Name() != ".npmrc"
			if entry.IsDir() && (hidden || entry.Name() == "node_modules" || entry.Name() == "__pycache__") {
				return fs.SkipDir
			}
			if entry.IsDir() || hidden || strings.HasSuffix(name, "_test.go") {
				return nil
			}
			content, err := fs.ReadFile(repository, name)
			files = append(files, file{name, 0o644, content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// pack makes a tar.gz of one folder. It names no owner, so the files belong to whoever unpacks them.
func pack(folder string, files []file) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	now := time.Now().Truncate(time.Second)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.path), Mode: f.mode, Size: int64(len(f.content)), ModTime: now}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return packed.Bytes(), err
}
