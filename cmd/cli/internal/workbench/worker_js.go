package workbench

import (
	"context"
	"encoding/json"
	"net/url"
	"sync"
	"syscall/js"
	"time"

	"github.com/riposte-sim/riposte/engine"
)

// timeSlice is how long work runs before the worker reads its messages.
const timeSlice = 25 * time.Millisecond

// A workerMessage goes to site/engine.js as JSON. The first has the catalog. The
// others each have an event of the request with that ID.
type workerMessage struct {
	Catalog *catalog `json:"catalog,omitempty"`
	ID      int      `json:"id,omitempty"`
	Event   *event   `json:"event,omitempty"`
}

// ServeWorker answers the page from inside a Web Worker. It takes the messages
// {id, query} to ask and {id} to cancel. It returns only if it cannot start.
func ServeWorker(c Config) error {
	a, err := newAnswerer(c)
	if err != nil {
		return err
	}
	loop := newEventLoop()
	var cancels sync.Map // of the requests at work, by ID
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message := args[0].Get("data")
		id, query := message.Get("id").Int(), message.Get("query")
		if query.IsUndefined() {
			if cancel, ok := cancels.Load(id); ok {
				cancel.(context.CancelFunc)()
			}
			return nil
		}
		ctx, cancel := context.WithCancel(engine.WithYield(context.Background(), loop.yieldIfDue))
		cancels.Store(id, cancel)
		go func() {
			defer cancels.Delete(id)
			defer cancel()
			send := func(e event) { postMessage(workerMessage{ID: id, Event: &e}) }
			loop.yieldIfDue() // a newer edit may have cancelled it already
			send(a.replyToQuery(ctx, query.String(), send))
		}()
		return nil
	}))
	postMessage(workerMessage{Catalog: &a.catalog})
	select {}
}

func (w *answerer) replyToQuery(ctx context.Context, query string, send func(event)) (last event) {
	values, err := url.ParseQuery(query)
	switch {
	case ctx.Err() != nil:
		return event{Fault: faultOf(ctx.Err())}
	case len(query) > maxBytes:
		return event{Fault: &fault{Message: tooLong}}
	case err != nil:
		return event{Fault: &fault{Message: unreadable}}
	}
	return w.reply(ctx, address{values}, send)
}

func postMessage(m workerMessage) {
	text, err := json.Marshal(m)
	if err != nil {
		panic(err) // the page reports it, and starts another worker
	}
	js.Global().Call("postMessage", string(text))
}

// An eventLoop gives JavaScript its turns. It gets one only while every goroutine waits.
type eventLoop struct {
	mu      sync.Mutex // held during a turn, so that the other goroutines wait too
	last    time.Time  // when the last turn ended
	port    js.Value   // a message to it comes back after those that are waiting, with none of a timer's delay
	resumed chan struct{}
}

func newEventLoop() *eventLoop {
	channel := js.Global().Get("MessageChannel").New()
	l := &eventLoop{port: channel.Get("port1"), resumed: make(chan struct{}, 1)}
	channel.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		l.resumed <- struct{}{}
		return nil
	}))
	return l
}

func (l *eventLoop) yieldIfDue() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.last) >= timeSlice {
		l.port.Call("postMessage", nil)
		<-l.resumed
		l.last = time.Now()
	}
}
