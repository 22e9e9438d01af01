// Package workbench serves the page in which a designer edits a fight and sees
// its odds.
//
// The page knows no rule system. It builds its controls from the catalog, keeps
// the set-up in its address, and posts that same address to ask for the answer.
package workbench

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/keys"
)

// Limits on a request.
const (
	maxBytes = 64 << 10 // of a set-up
	maxAxes  = 2
	maxCells = 2500
	maxHP    = 20_000 // of a duel's side, since each has a point on a chart
	maxTime  = 2 * time.Minute

	// Solving one large fight can take 300 MB, and each worker may be solving one.
	maxAtWork   = 4
	workersEach = 2
	// patience lets a request take over the place of one that it has just cancelled.
	patience = 250 * time.Millisecond
	// transfer is the time allowed to send a request, or to take its answer.
	transfer = 20 * time.Second
)

// Config is what a workbench offers.
type Config struct {
	Program string // the name of the command that is copied
	Systems []*keys.System
	Studies []scenarios.Study
	// Hosts are the names that it answers to, beside localhost and its own addresses.
	Hosts []string
}

// A Server is a workbench.
type Server struct {
	config    Config
	catalog   catalog
	atWork    chan struct{} // holds a token for each request at work
	timeLimit time.Duration

	// A pinned duel is asked for at every keystroke, and a study at every visit.
	duels   recent[*ask.DuelResult]
	studies recent[*answer]
}

// New makes a workbench. It fails if there is no system, or one is mistaken.
func New(c Config) (*Server, error) {
	if len(c.Systems) == 0 {
		return nil, errors.New("this program has no system")
	}
	catalog, err := newCatalog(c)
	if err != nil {
		return nil, err
	}
	return &Server{config: c, catalog: catalog, atWork: make(chan struct{}, maxAtWork), timeLimit: maxTime}, nil
}

// Serve answers on the listener until ctx ends, which also stops all work.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	server := &http.Server{
		Handler:        s.routes(),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes: 2 * maxBytes, // the address of the page holds a set-up
		ReadTimeout:    transfer,
		WriteTimeout:   s.timeLimit + 2*transfer,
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
