package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"
)

// Limits of the server.
const (
	// maxFileBytes is the most that a command reads of a table or roster.
	maxFileBytes = 1 << 20
	// maxBytes is the limit on a set-up. It has room for a file with every byte escaped.
	maxBytes = 4 * maxFileBytes
	// maxHeaderBytes has room for a link with its set-up in the query.
	maxHeaderBytes = 128 << 10

	// Solving one large fight can take 300 MB, and each worker may be solving one.
	maxAtWork = 4
	// maxWait lets a request take over from one that the page has just cancelled.
	maxWait = 250 * time.Millisecond
	// transferTime is the time allowed to send a request, or to take its answer.
	transferTime = 20 * time.Second
)

// Why a request is refused, by the server or by a site's worker.
var (
	tooLong    = fmt.Sprintf("The set-up is too long: the limit is %d MiB.", maxBytes>>20)
	unreadable = "The request could not be read: send what follows the # of the page's address."
)

// A Server is a workbench over HTTP.
type Server struct {
	*answerer
	atWork chan struct{} // holds a token for each request at work
}

// New returns a server. It fails if there is no system, or one has a mistake.
func New(c Config) (*Server, error) {
	a, err := newAnswerer(c)
	if err != nil {
		return nil, err
	}
	return &Server{answerer: a, atWork: make(chan struct{}, maxAtWork)}, nil
}

// Serve answers on the listener until ctx ends, which also stops all work.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	server := &http.Server{
		Handler:        s.routes(),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout:    transferTime,
		WriteTimeout:   s.timeLimit + 2*transferTime,
		IdleTimeout:    time.Minute,
	}
	stop := context.AfterFunc(ctx, func() { _ = server.Close() }) // Serve reports how it ended
	defer stop()
	if err := server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("the workbench stopped: %w", err)
	}
	return nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { serveStatic(w, r, "index.html") })
	mux.HandleFunc("GET /static/{file}", func(w http.ResponseWriter, r *http.Request) { serveStatic(w, r, r.PathValue("file")) })
	mux.HandleFunc("GET /api/catalog", s.serveCatalog)
	mux.HandleFunc("POST /api/answer", s.serveAnswer)
	return s.guard(mux)
}

func (s *Server) serveCatalog(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(s.catalog) // fails only if the client has gone
}

// serveAnswer takes an address as its body, and streams events as lines of JSON.
// A mistake in the set-up is an answer like any other, so its status is 200.
func (s *Server) serveAnswer(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, tooLong, http.StatusRequestEntityTooLarge)
		return
	}
	values, badQuery := url.ParseQuery(string(body))
	if err != nil || badQuery != nil {
		http.Error(w, unreadable, http.StatusBadRequest)
		return
	}
	select {
	case s.atWork <- struct{}{}:
	case <-time.After(maxWait):
		w.Header().Set("Retry-After", "1")
		http.Error(w, fmt.Sprintf("The workbench is busy with %d other requests: try again in a moment.", maxAtWork), http.StatusServiceUnavailable)
		return
	case <-r.Context().Done():
		return
	}

	w.Header().Set("Content-Type", "application/x-ndjson")
	// A write fails only if the client has gone, which ends the context too.
	send := func(e event) {
		_ = json.NewEncoder(w).Encode(e)
		_ = http.NewResponseController(w).Flush()
	}
	last := s.reply(r.Context(), address{values}, send)
	<-s.atWork // before the answer is sent, so that a slow reader holds no token
	send(last)
}
