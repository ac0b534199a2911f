package httpapi

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/thoughtline/thoughtline/internal/api/mcp"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// serveMCP applies the same checks to MCP as to GraphQL, and sends a refusal as a JSON-RPC error.
func (a *API) serveMCP(w http.ResponseWriter, r *http.Request) {
	err := a.admitMCP(w, r)
	if err == nil {
		return
	}
	forClient := a.Reporter.Report(r.Context(), err)
	status := forClient.Code.Status()
	if withStatus, ok := errors.AsType[statusError](err); ok {
		status = withStatus.status
	}
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", a.mcpChallenge(r))
	}
	if seconds, ok := forClient.Details["retryAfterSeconds"]; ok {
		w.Header().Set("Retry-After", fmt.Sprint(seconds))
	}
	// MCP clients routinely ask for a stream, so refusing one is not counted as a failure.
	if status != http.StatusMethodNotAllowed {
		ctx, observed := a.Telemetry.StartOperation(r.Context(), "mcp")
		observed.End(ctx, forClient.Code)
	}
	mcp.Refuse(w, status, forClient)
}

func (a *API) admitMCP(w http.ResponseWriter, r *http.Request) error {
	if !a.origins.allow(r) {
		return models.Errorf(models.CodeForbidden, "pages of this origin may not call the server; see --allowed-origins")
	}
	caller, err := a.authenticate(r.Context(), r)
	if err != nil {
		return err
	}
	if r.Method != http.MethodPost && r.Method != http.MethodDelete {
		w.Header().Set("Allow", "POST, DELETE")
		return statusError{models.BadInput("method", "use POST; this server opens no stream"), http.StatusMethodNotAllowed}
	}
	ctx, work := a.Shares.Begin(access.WithCaller(r.Context(), caller), caller.Scope)
	defer work.End()
	if err := a.admitWork(ctx); err != nil {
		return err
	}
	r = r.WithContext(ctx)
	if r.Method == http.MethodDelete {
		return a.MCP.Disconnect(w, r)
	}
	body, err := a.readBody(ctx, w, r)
	if err != nil {
		return err
	}
	if err := a.Limits.CheckRequest(body); err != nil {
		return err
	}
	renewDeadline := func() {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(a.Limits.OperationTime + transferTimeout))
	}
	renewDeadline()
	bodyBytes := work.Used()
	return a.MCP.Serve(w, r, body, func() error {
		work.Keep(bodyBytes)
		renewDeadline()
		return a.Rate.Allow(caller.Scope)
	})
}
