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

// These are Postgres's SQLSTATE codes, and the two-character classes that they begin with.
const (
	stateKeyViolation    = "23503"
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

// ViolatesAnyKey reports whether err broke a foreign key.
func ViolatesAnyKey(err error) bool { return sqlState(err) == stateKeyViolation }

// violatesUserKey reports whether err broke a foreign key that leads to a user, as a write does that meets an erasure.
func violatesUserKey(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == stateKeyViolation && strings.HasSuffix(pgErr.ConstraintName, "user_id_fkey")
}

// RolledBack reports whether Postgres rejected a statement that ran outside a transaction, so that it
// certainly changed nothing. After other failures, such as a lost connection, the statement may have committed.
func RolledBack(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.SeverityUnlocalized == "ERROR" && !strings.HasPrefix(pgErr.Code, classConnection)
}

// ErrUnavailable returns the error that a client gets while the database does not answer.
func ErrUnavailable() *models.Error {
	return models.Errorf(models.CodeUnavailable, "the database is out of reach or too busy; retry, with the same id for a write")
}

// ErrUserRemoved returns the error of a write that an erasure has overtaken. Its retry is refused with the reason.
func ErrUserRemoved() *models.Error {
	return models.Errorf(models.CodeUnavailable, "the user or their data has just been removed; retry")
}

// ClientError returns the error that a client may see for err. It returns nil if err is unexpected.
func ClientError(err error) *models.Error {
	if forClient, ok := errors.AsType[*models.Error](err); ok {
		return forClient
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "file_uses_file" {
		// A trigger adds the use, so no store sees this error first.
		return models.Errorf(models.CodeNotFound, "an attached file has just been deleted; upload it again")
	}
	if violatesUserKey(err) {
		return ErrUserRemoved()
	}
	if sqlState(err) == stateDiskFull {
		// The message does not advise deleting, which needs room too and gives none back to the disk.
		return models.Errorf(models.CodeStorageFull, "the database's disk is full; retry once the server's operator has made room")
	}
	if IsTransient(err) {
		return ErrUnavailable()
	}
	return nil
}

// connectionError marks a failure of a connection to the database. Only the driver's wrapper makes one,
// because files and other sockets fail with the same types of error.
type connectionError struct{ cause error }

func (e connectionError) Error() string {
	return "the connection to the database failed: " + e.cause.Error()
}
func (e connectionError) Unwrap() error { return e.cause }

// markConnectionError wraps an error of the driver if it came from the network.
func markConnectionError(err error) error {
	_, fromNetwork := errors.AsType[net.Error](err)
	if fromNetwork || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return connectionError{err}
	}
	return err
}

// IsTransient reports whether a call to the database that failed with err may succeed if it is repeated later.
func IsTransient(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if state := sqlState(err); state != "" {
		for _, prefix := range []string{classConnection, classRollback, classResources, classIntervention, stateReadOnly, stateIdleTooLong, stateLockTimeout} {
			if strings.HasPrefix(state, prefix) {
				return true
			}
		}
		return objectWasReplaced(err)
	}
	if _, ok := errors.AsType[connectionError](err); ok {
		return true
	}
	for _, interrupted := range []error{
		driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, pgconn.ErrConnClosed, context.Canceled, context.DeadlineExceeded,
	} {
		if errors.Is(err, interrupted) {
			return true
		}
	}
	return false
}

// objectWasReplaced reports whether a restore or a migration replaced a function or a table while the
// statement was using it. Postgres has no SQLSTATE for that, but it never translates these messages.
func objectWasReplaced(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == stateInternal &&
		(strings.HasPrefix(pgErr.Message, "cache lookup failed for ") || strings.HasPrefix(pgErr.Message, "could not open relation with OID "))
}

// ForLog describes err and the actions that it interrupted. It leaves out Postgres's own message,
// which quotes a user's text when Postgres rejects a value.
func ForLog(err error) string {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || IsTransient(err) {
		return err.Error()
	}
	actions, _, found := strings.Cut(err.Error(), pgErr.Error())
	if !found {
		actions = ""
	}
	return actions + strings.Join(strings.Fields("SQLSTATE "+pgErr.Code+" "+pgErr.Routine+" "+pgErr.TableName+" "+pgErr.ConstraintName), " ")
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
