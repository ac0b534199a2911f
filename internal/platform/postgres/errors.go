package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/thoughtline/thoughtline/models"
)

const (
	stateUniqueViolation = "23505"
	stateReadOnly        = "25006"
	stateIdleTooLong     = "25P03"
	stateDeadlock        = "40P01"
	stateDiskFull        = "53100"
	stateLockTimeout     = "55P03"
	stateInternal        = "XX000"

	classConnection   = "08"
	classRollback     = "40"
	classResources    = "53"
	classIntervention = "57"
)

func sqlState(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// Violates reports whether err broke the unique constraint or index of that name.
func Violates(err error, constraint string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == stateUniqueViolation && pgErr.ConstraintName == constraint
}

// RolledBack reports that Postgres refused a lone statement, as against a failure that leaves its fate unknown.
func RolledBack(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.SeverityUnlocalized == "ERROR" && !strings.HasPrefix(pgErr.Code, classConnection)
}

// ErrUnavailable is what a client is told while the database is away.
func ErrUnavailable() *models.Error {
	return models.Errorf(models.CodeUnavailable, "the database is out of reach or too busy; retry, with the same id for a write")
}

// Explain gives the error that a client may see for err, or nil where it is a fault of ours.
func Explain(err error) *models.Error {
	if coded, ok := errors.AsType[*models.Error](err); ok {
		return coded
	}
	if sqlState(err) == stateDiskFull {
		// Deleting is no remedy: it needs room too, and gives none back to the disk.
		return models.Errorf(models.CodeStorageFull, "the database's disk is full; retry once the server's operator has made room")
	}
	if Passing(err) {
		return ErrUnavailable()
	}
	return nil
}

// Passing reports whether the same call may succeed later.
func Passing(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if state := sqlState(err); state != "" {
		for _, prefix := range []string{classConnection, classRollback, classResources, classIntervention, stateReadOnly, stateIdleTooLong, stateLockTimeout} {
			if strings.HasPrefix(state, prefix) {
				return true
			}
		}
		return objectReplaced(err)
	}
	if _, ok := errors.AsType[net.Error](err); ok {
		return true
	}
	for _, broken := range []error{
		driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, pgconn.ErrConnClosed,
		io.EOF, io.ErrUnexpectedEOF, context.Canceled, context.DeadlineExceeded,
	} {
		if errors.Is(err, broken) {
			return true
		}
	}
	return false
}

// objectReplaced reports a statement whose function or table a restore or migration replaced while it ran.
// Postgres has no state for that, but never translates these messages.
func objectReplaced(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == stateInternal &&
		(strings.HasPrefix(pgErr.Message, "cache lookup failed for ") || strings.HasPrefix(pgErr.Message, "could not open relation with OID "))
}

// ForLog describes err without users' text, which Postgres quotes when it rejects a value.
func ForLog(err error) string {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || Passing(err) {
		return err.Error()
	}
	return strings.Join(strings.Fields("SQLSTATE "+pgErr.Code+" "+pgErr.Routine+" "+pgErr.TableName+" "+pgErr.ConstraintName), " ")
}

// rootCause drops the list of attempts that pgx wraps around a failed connection.
func rootCause(err error) error {
	for {
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			causes := joined.Unwrap()
			err = causes[len(causes)-1]
		} else if cause := errors.Unwrap(err); cause != nil {
			err = cause
		} else {
			return err
		}
	}
}
