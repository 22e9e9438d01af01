package workbench

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestGuards(t *testing.T) {
	f := start(t)
	type headers = map[string]string
	duel := boutQuery(3, 3)
	for _, c := range []struct {
		name, request, body string
		headers             headers
		want                int
	}{
		{"the page", "GET /", "", nil, 200},
		{"localhost, through a tunnel", "GET /", "", headers{"Host": "LocalHost:9000"}, 200},
		{"IPv6 loopback", "GET /", "", headers{"Host": "[::1]:8640"}, 200},
		{"a name that it was given", "GET /", "", headers{"Host": "bench.test"}, 200},
		{"a foreign name", "GET /", "", headers{"Host": "other.test"}, 403},
		{"a foreign name that starts well", "GET /api/catalog", "", headers{"Host": "localhost.other.test"}, 403},
		{"a foreign address", "POST /api/answer", duel, headers{"Host": "192.0.2.7"}, 403},
		{"a link from another site", "GET /?" + duel, "", headers{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}, 200},
		{"work for the page", "POST /api/answer", duel, headers{"Sec-Fetch-Site": "same-origin"}, 200},
		{"work for another site", "POST /api/answer", duel, headers{"Sec-Fetch-Site": "cross-site"}, 403},
		{"work for another port", "POST /api/answer", duel, headers{"Sec-Fetch-Site": "same-site"}, 403},
		{"work for another site, by an old browser", "POST /api/answer", duel, headers{"Origin": "http://other.test"}, 403},
		{"work by GET", "GET /api/answer?" + duel, "", nil, 405},
		{"a file on disk", "GET /workbench.go", "", nil, 404},
		{"a file above the static ones", "GET /static/..%2Fworkbench.go", "", nil, 404},
		{"a listing", "GET /static/", "", nil, 404},
		{"too long a set-up", "POST /api/answer", strings.Repeat("x", maxBytes+1), nil, 413},
		{"no query", "POST /api/answer", "%zz", nil, 400},
	} {
		method, path, _ := strings.Cut(c.request, " ")
		r, err := http.NewRequestWithContext(t.Context(), method, f.url+path, strings.NewReader(c.body))
		if err != nil {
			t.Fatal(err)
		}
		for name, value := range c.headers {
			r.Header.Set(name, value)
		}
		r.Host = c.headers["Host"]
		response, err := http.DefaultClient.Do(r)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		if response.StatusCode != c.want {
			t.Errorf("%s: status %d, want %d", c.name, response.StatusCode, c.want)
		}
		if !strings.HasPrefix(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: no content policy", c.name)
		}
	}
}

func TestTheHostIsCheckedOnANetworkAddressToo(t *testing.T) {
	s := &Server{answerer: &answerer{config: Config{Hosts: []string{""}}}}
	arrived := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.ParseIP("192.0.2.7"), Port: 8640})
	for host, want := range map[string]bool{"192.0.2.7:8640": true, "192.0.2.8:8640": false, "other.test:8640": false, "": false} {
		r := httptest.NewRequestWithContext(arrived, http.MethodGet, "/", nil)
		if r.Host = host; s.isOwnHost(r) != want {
			t.Errorf("host %q: want %v", host, want)
		}
	}
}

func TestWorkStopsAtTheTimeLimit(t *testing.T) {
	f := start(t, func(s *Server) { s.timeLimit = 100 * time.Millisecond })
	r := f.ask(t, longSweep)
	if r.Fault == nil || !strings.Contains(r.Fault.Message, "limit of 0.1 seconds") || r.Understood.Command == "" {
		t.Errorf("got %+v, want the limit and a command to run instead", r)
	}
	f.awaitIdle(t)
}

func TestABusyWorkbenchSaysSoAndRecovers(t *testing.T) {
	f := start(t)
	ctx, hangUp := context.WithCancel(t.Context())
	for i := range maxAtWork + 1 {
		response, err := f.post(ctx, longSweep)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		if busy := response.StatusCode == http.StatusServiceUnavailable; busy != (i == maxAtWork) {
			t.Errorf("request %d has status %d", i+1, response.StatusCode)
		}
	}
	hangUp()
	f.awaitIdle(t)
	f.answer(t, boutQuery(3, 3))
}

func TestFiftyClientsAtOnce(t *testing.T) {
	f := start(t)
	var answered atomic.Int32
	var clients sync.WaitGroup
	for i := range 50 {
		clients.Go(func() {
			ctx, hangUp := context.WithTimeout(t.Context(), forever)
			defer hangUp()
			aimA, aimB, leaves := i%6+1, i/6%6+1, i%3 == 0
			query := boutQuery(aimA, aimB)
			if leaves {
				query = longSweep
			}
			// Clients try again as the page does, so that some get through on any machine.
			for range 20 {
				if refused := visit(ctx, t, f, query, leaves, boutOdds(aimA, aimB)); !refused {
					answered.Add(1)
					return
				}
			}
		})
	}
	clients.Wait()
	if answered.Load() < 25 {
		t.Errorf("only %d clients were served", answered.Load())
	}
	f.awaitIdle(t)
}

// visit checks one client's answer or refusal. One that leaves hangs up as soon
// as its work has begun.
func visit(ctx context.Context, t *testing.T, f fixture, query string, leaves bool, want float64) (refused bool) {
	response, err := f.post(ctx, query)
	if err != nil {
		t.Error(err)
		return false
	}
	defer func() { _ = response.Body.Close() }()
	switch {
	case response.StatusCode == http.StatusServiceUnavailable:
		if why, _ := io.ReadAll(response.Body); !strings.Contains(string(why), "busy") || response.Header.Get("Retry-After") == "" {
			t.Errorf("refused with %q", why)
		}
		return true
	case leaves:
		var first event
		if err := json.NewDecoder(response.Body).Decode(&first); err != nil || first.Understood == nil {
			t.Errorf("the reply opens with %+v, %v", first, err)
		}
	default:
		if r, err := readReply(response.Body); err != nil || r.Answer == nil || !near(r.Answer.Duel.Wins[0].Value, want) {
			t.Errorf("%s: got %+v, %v; want A to win %v", query, r, err, want)
		}
	}
	return false
}
