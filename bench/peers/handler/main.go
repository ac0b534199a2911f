// Handler shows the limit that the database and the machine set for the benchmark's reads. It reads Thoughtline's
// tables with prepared statements and writes the JSON by hand. It has no GraphQL, authentication, limits or log.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const connections = 8

var buffers = sync.Pool{New: func() any { return new(answer) }}

func main() {
	log.Fatal(serve(context.Background()))
}

func serve(ctx context.Context) error {
	debug.SetGCPercent(400)
	config, err := pgxpool.ParseConfig(os.Getenv("DATABASE_URL"))
	if err != nil {
		return fmt.Errorf("parse DATABASE_URL: %w", err)
	}
	config.MaxConns = connections
	config.ConnConfig.RuntimeParams["plan_cache_mode"] = "force_generic_plan"
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return fmt.Errorf("open the database: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("listen: %w", err)
	}
	fmt.Printf("Handler at http://%s\n", listener.Addr())
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := handle(w, r, pool); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})}
	return server.Serve(listener)
}

func handle(w http.ResponseWriter, r *http.Request, pool *pgxpool.Pool) error {
	var request struct {
		OperationName string
		Variables     struct{ ID string }
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return fmt.Errorf("decode the request: %w", err)
	}
	read, known := reads[request.OperationName]
	if !known {
		return fmt.Errorf("there is no operation %q", request.OperationName)
	}
	out, _ := buffers.Get().(*answer)
	defer buffers.Put(out)
	out.json = out.json[:0]
	var batch pgx.Batch
	read(&batch, request.Variables.ID, out)
	if err := pool.SendBatch(context.WithoutCancel(r.Context()), &batch).Close(); err != nil {
		return fmt.Errorf("read the rows: %w", err)
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(out.json)))
	_, err := w.Write(out.json)
	return err
}
