// Package desk serves an output folder's pages on the loopback address, with forms for marking by hand.
//
// The pages are those of package pages, with their "live-" blocks filled in. Every entry goes to [gradebook.Live],
// which has it on the disk before the browser gets an answer. Students' text is only ever sent as text.
package desk

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/trenta/trenta/grader/internal/gradebook"
)

// shutdownGrace is how long a request may go on after the desk is told to stop.
const shutdownGrace = 2 * time.Second

// A Desk serves an output folder to a browser on this machine.
type Desk struct {
	Folder string
	// Port is 0 for any that is free.
	Port int
	// Ready is given the address, which holds the secret, once the desk answers there.
	Ready func(address string)
	// Warn, if set, is given each warning about the folder once.
	Warn func(string)
}

// Serve runs the desk until the context ends, and then brings the folder's tables and pages up to date.
func (d Desk) Serve(ctx context.Context) error {
	live, err := gradebook.Open(ctx, d.Folder)
	if err != nil {
		return err
	}
	defer live.Close()
	s, err := newServer(live, d.Folder, rand.Text())
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(d.Port)))
	if err != nil {
		return fmt.Errorf("%w; give another --port, or none", err)
	}
	warn := d.Warn
	if warn == nil {
		warn = func(string) {}
	}
	// The writing outlasts the server, so that its last round has every entry.
	writing, stopWriting := context.WithCancel(context.WithoutCancel(ctx))
	written, served := make(chan error, 1), make(chan error, 1)
	web := &http.Server{Handler: s.handler(), ReadHeaderTimeout: time.Minute}
	go func() { served <- web.Serve(listener) }()
	d.Ready("http://" + listener.Addr().String() + s.root)
	go func() { written <- live.KeepUp(writing, warn) }()

	select {
	case err = <-served:
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(writing, shutdownGrace)
		defer cancel()
		_, _ = web.Shutdown(grace), web.Close()
	}
	stopWriting()
	return errors.Join(err, <-written)
}
