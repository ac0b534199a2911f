package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	transfers = 20
	fileBytes = 100 << 20
)

// runFiles measures the server's memory while it takes twenty of the largest files and serves twenty at once.
func runFiles(ctx context.Context, opts options) error {
	return withServer(ctx, opts, func(s *server) error {
		idle, err := residentBytes(ctx, s.pid)
		if err != nil {
			return err
		}
		start := time.Now()
		first, err := s.upload(ctx, 0)
		if err != nil {
			return err
		}
		uploadAlone := time.Since(start)
		if err := s.download(ctx, first); err != nil {
			return err
		}
		downloadAlone := time.Since(start) - uploadAlone

		stop := watchResident(ctx, s.pid, 2<<30)
		var clients errgroup.Group
		start = time.Now()
		for n := range transfers {
			clients.Go(func() error { return s.download(ctx, first) })
			clients.Go(func() error {
				_, err := s.upload(ctx, n+1)
				return err
			})
		}
		err = clients.Wait()
		together, peak := time.Since(start), stop()
		if err != nil {
			return err
		}
		printHeading("Files of 100 MiB", s.postgres)
		table{
			{"Measure", "Result"},
			{"One upload", tenths(uploadAlone.Seconds()) + " s"},
			{"One download", tenths(downloadAlone.Seconds()) + " s"},
			{"20 uploads and 20 downloads at once", tenths(together.Seconds()) + " s"},
			{"Memory that they add at the peak", tenths((peak-idle)/(1<<20)) + " MiB"},
		}.print()
		return nil
	})
}

// upload streams the nth file of random bytes, and checks the hash that the server reports.
func (s *server) upload(ctx context.Context, n int) (file gjson.Result, err error) {
	const placeholder = "CONTENT"
	contentType, form := apitest.File{Name: "random", MediaType: "video/mp4", Content: []byte(placeholder)}.Form(apitest.UploadFile, vars{"id": uuid.NewString()})
	before, after, _ := bytes.Cut(form, []byte(placeholder))
	hash := sha256.New()
	content := io.TeeReader(io.LimitReader(rand.NewChaCha8([32]byte{byte(n)}), fileBytes), hash)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.URL+"/graphql", io.MultiReader(bytes.NewReader(before), content, bytes.NewReader(after)))
	if err != nil {
		return file, err
	}
	request.ContentLength = int64(len(before) + fileBytes + len(after))
	request.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bearer " + s.Token}}
	var answer bytes.Buffer
	if err := s.copyResponse(&answer, request); err != nil {
		return file, err
	}
	if file = gjson.GetBytes(answer.Bytes(), "data.uploadFile"); file.Get("sha256").String() != hex.EncodeToString(hash.Sum(nil)) {
		return file, fmt.Errorf("an upload failed: %.500s", &answer)
	}
	return file, nil
}

func (s *server) download(ctx context.Context, file gjson.Result) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.URL+file.Get("url").String(), nil)
	if err != nil {
		return err
	}
	hash := sha256.New()
	if err := s.copyResponse(hash, request); err != nil {
		return err
	}
	return want{"sha256": hex.EncodeToString(hash.Sum(nil))}.check(file)
}

func (s *server) copyResponse(into io.Writer, request *http.Request) error {
	response, err := s.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	_, err = io.Copy(into, response.Body)
	return err
}
