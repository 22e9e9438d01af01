package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// An event is one line of a reply, and has one field. The reply opens with what
// was understood, and ends with an answer or a fault.
type event struct {
	Understood *understood `json:"understood,omitempty"`
	Percent    int         `json:"percent,omitempty"`
	Answer     *answer     `json:"answer,omitempty"`
	Fault      *fault      `json:"fault,omitempty"`
}

// A fault is why there is no answer, and the field to show that beside.
type fault struct {
	Message string    `json:"message"`
	Cause   string    `json:"cause"` // the message without its place
	Side    *sim.Side `json:"side,omitempty"`
	Member  int       `json:"member"`
	Rule    bool      `json:"rule,omitempty"`
	Key     string    `json:"key,omitempty"`
	Axis    *int      `json:"axis,omitempty"`
	Pin     bool      `json:"pin,omitempty"`
}

func faultOf(err error) *fault {
	f := &fault{Message: err.Error(), Cause: err.Error()}
	if errors.Is(err, errPinned) {
		f.Pin = true
	} else if bad, ok := errors.AsType[axisError](err); ok {
		f.Axis = &bad.axis
	} else if bad, ok := errors.AsType[*keys.Error](err); ok {
		f.Cause, f.Side, f.Member, f.Rule, f.Key = bad.Err.Error(), bad.Side, bad.Member, bad.Rule, bad.Key
	}
	return f
}

// serveAnswer takes an address as its body, and streams events as lines of JSON.
// A mistake in the set-up is an answer like any other, so its status is 200.
func (s *Server) serveAnswer(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, fmt.Sprintf("The set-up is too long: the limit is %d KiB.", maxBytes>>10), http.StatusRequestEntityTooLarge)
		return
	}
	values, badQuery := url.ParseQuery(string(body))
	if err != nil || badQuery != nil {
		http.Error(w, "The request could not be read: send the query of the page's address.", http.StatusBadRequest)
		return
	}
	select {
	case s.atWork <- struct{}{}:
	case <-time.After(patience):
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
	if found, err := s.work(r.Context(), address{values}, send); err != nil {
		send(event{Fault: faultOf(err)})
	} else {
		send(event{Answer: found})
	}
}

// work gives up its place before the answer is sent, so a slow reader holds none.
func (s *Server) work(ctx context.Context, a address, send func(event)) (found *answer, err error) {
	defer func() {
		<-s.atWork
		// A designer's own code runs here, and its mistakes belong on the page.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a rule or study panicked: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, s.timeLimit)
	defer cancel()

	q, read, err := s.understand(a)
	send(event{Understood: read})
	if err != nil {
		return nil, err
	}
	reported := 0
	found, err = q.view.answer(s, ctx, q, engine.Options{
		Settings: engine.Settings{Method: engine.Either, Seed: job.DefaultSeed, MaxRounds: job.DefaultMaxRounds},
		Workers:  workersEach,
		Progress: func(done float64) {
			if percent := int(100 * done); percent > reported {
				reported = percent
				send(event{Percent: percent})
			}
		},
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("stopped at the workbench's limit of %g seconds: ask for less, or copy it as a command, which has no limit", s.timeLimit.Seconds())
	}
	return found, err
}
