package httpapi

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/thoughtline/thoughtline/internal/api/mcp"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

// serveMCP puts MCP under the same rules as GraphQL, and words a refusal in JSON-RPC.
func (a *API) serveMCP(w http.ResponseWriter, r *http.Request) {
	err := a.admitMCP(w, r)
	if err == nil {
		return
	}
	coded := a.MCP.Explain(r.Context(), err)
	status := coded.Code.Status()
	if precise, ok := errors.AsType[statusError](err); ok {
		status = precise.status
	}
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if seconds, ok := coded.Details["retryAfterSeconds"]; ok {
		w.Header().Set("Retry-After", fmt.Sprint(seconds))
	}
	// Clients ask for a stream as a matter of course, so that refusal is no failure.
	if status != http.StatusMethodNotAllowed {
		ctx, observed := a.Telemetry.StartOperation(r.Context(), "mcp")
		observed.End(ctx, coded.Code)
	}
	mcp.Refuse(w, status, coded)
}

func (a *API) admitMCP(w http.ResponseWriter, r *http.Request) error {
	if !a.origins.allow(r) {
		return models.Errorf(models.CodeForbidden, "pages of this origin may not call the server; see --allowed-origins")
	}
	identity, err := a.Auth.Authenticate(r.Context(), r.Header.Get("Authorization"))
	if err != nil {
		return err
	}
	if r.Method != http.MethodPost && r.Method != http.MethodDelete {
		w.Header().Set("Allow", "POST, DELETE")
		return statusError{models.BadInput("method", "use POST; this server opens no stream"), http.StatusMethodNotAllowed}
	}
	if err := a.Rate.Allow(identity.User.ID); err != nil {
		return err
	}
	r = r.WithContext(tokens.WithIdentity(r.Context(), identity))
	if r.Method == http.MethodDelete {
		return a.MCP.Disconnect(w, r)
	}
	body, err := a.readBody(w, r)
	if err != nil {
		return err
	}
	if err := a.Limits.CheckRequest(body); err != nil {
		return err
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(a.Limits.OperationTime + transferTime))
	return a.MCP.Serve(w, r, body)
}
