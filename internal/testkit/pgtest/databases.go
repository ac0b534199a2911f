package pgtest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	_ "github.com/jackc/pgx/v5/stdlib" // The driver for database/sql.
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/migrations"
)

// template is a migrated database, made when first needed. Copying it takes a fraction of the time of migrating.
var template struct {
	sync.Mutex
	name string
}

// NewDatabase returns the URL of an empty database that is dropped when the test ends.
func NewDatabase(t testing.TB) string {
	t.Helper()
	return copyForTest(t, "template0")
}

// NewMigratedDatabase is NewDatabase with the migrations applied.
func NewMigratedDatabase(t testing.TB) string {
	t.Helper()
	return copyForTest(t, migratedTemplate(t))
}

func copyForTest(t testing.TB, original string) string {
	t.Helper()
	name := create(t, original)
	t.Cleanup(func() { require.NoError(t, drop(name)) })
	return urlOf(t, name)
}

func migratedTemplate(t testing.TB) string {
	t.Helper()
	template.Lock()
	defer template.Unlock()
	if template.name == "" {
		template.name = create(t, "template0")
		db, err := sql.Open("pgx", urlOf(t, template.name))
		require.NoError(t, err)
		_, err = migrations.Apply(context.Background(), db)
		require.NoError(t, errors.Join(err, db.Close()))
	}
	return template.name
}

func dropTemplate() error {
	if template.name == "" {
		return nil
	}
	return drop(template.name)
}

func create(t testing.TB, original string) string {
	t.Helper()
	name := "test_" + strings.ToLower(rand.Text())
	Exec(t, adminURL, "CREATE DATABASE "+name+" TEMPLATE "+original+" ENCODING 'UTF8'")
	return name
}

func drop(name string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, adminURL)
	if err != nil {
		return fmt.Errorf("connect to drop the test database %s: %w", name, err)
	}
	_, err = conn.Exec(ctx, "DROP DATABASE "+name+" WITH (FORCE)")
	return errors.Join(err, conn.Close(ctx))
}

func urlOf(t testing.TB, name string) string {
	t.Helper()
	address, err := url.Parse(adminURL)
	require.NoError(t, err)
	address.Path = "/" + name
	return address.String()
}
