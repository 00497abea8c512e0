package jdk

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
)

// Options tunes a Compiler.
type Options struct {
	Servers   int  // at most this many at once; 1 by default
	Many      bool // tuned for hundreds of compiles rather than one
	Lazy      bool // no server is started before a job comes
	HeapMiB   int  // 512 by default
	Sandbox   sandbox.Mode
	Hide      []string
	ClassPath []string // the jobs' class path, if it is known: a job with another one needs a new server
}

// Compiler is a pool of warm compile servers. It is safe for concurrent use.
type Compiler struct {
	jdk     *JDK
	options Options
	limits  limits
	ctx     context.Context // ends with Close
	cancel  context.CancelFunc

	installed chan struct{} // closed once tool and toolErr are set
	tool      *Installed
	toolErr   error

	turns   chan struct{} // holds a token for each server in use
	asked   atomic.Int64  // requests so far
	mu      sync.Mutex
	idle    []*server // the warmest last
	closing sync.Once
}

// limits bound one compilation. A course project needs about a hundredth of each.
type limits struct {
	cpu     time.Duration
	heapMiB int
}

// NewCompiler returns at once, and unless it is lazy starts the first server in the background. The caller must Close it.
func (j *JDK) NewCompiler(ctx context.Context, o Options) *Compiler {
	return j.newCompiler(ctx, o, limits{cpu: 20 * time.Second, heapMiB: cmp.Or(o.HeapMiB, 512)})
}

func (j *JDK) newCompiler(ctx context.Context, o Options, l limits) *Compiler {
	c := &Compiler{jdk: j, options: o, limits: l,
		installed: make(chan struct{}), turns: make(chan struct{}, max(o.Servers, 1))}
	c.ctx, c.cancel = context.WithCancel(ctx)
	c.turns <- struct{}{}
	go func() {
		defer func() { <-c.turns }()
		defer close(c.installed)
		c.tool, c.toolErr = j.Install(c.ctx, serverTool())
		if c.toolErr == nil && !o.Lazy {
			// If it does not start, the first job tries again and reports why.
			if s, err := c.start(o.ClassPath); err == nil {
				c.put(s)
			}
		}
	}()
	return c
}

// Warm has a server compile a sample a few times in the background, so that later jobs are quick. It stops as soon as
// a job comes.
func (c *Compiler) Warm() {
	const rounds = 12
	next := c.asked.Load()
	go func() {
		q, err := sampleRequest(c.options.ClassPath)
		for i := 0; i < rounds && err == nil && c.asked.Load() == next; i++ {
			_, err = c.ask(c.ctx, q)
			next++
		}
	}()
}

// Close ends the servers and any compilation under way.
func (c *Compiler) Close() {
	c.closing.Do(func() {
		c.cancel()
		for range cap(c.turns) {
			c.turns <- struct{}{}
		}
		for _, s := range c.idle {
			s.close()
		}
		if c.tool != nil {
			c.tool.Close()
		}
	})
}

// ask has a server answer q. When the compiler gives up or dies, a new one has the last word, so that nothing an
// earlier submission left behind can cost this one its marks.
func (c *Compiler) ask(ctx context.Context, q *request) (*reply, error) {
	c.asked.Add(1)
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(c.ctx, func() { cancel(context.Cause(c.ctx)) })()
	select {
	case <-c.installed:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if c.toolErr != nil {
		return nil, c.toolErr
	}
	select {
	case c.turns <- struct{}{}:
		defer func() { <-c.turns }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	r, err := c.attempt(ctx, c.take(q.classPath), q)
	if _, died := errors.AsType[*deathError](err); died || err == nil && r.gaveUp {
		return c.attempt(ctx, nil, q)
	}
	return r, err
}

// attempt uses s, or a new server if s is nil, and keeps it if it is still sound.
func (c *Compiler) attempt(ctx context.Context, s *server, q *request) (r *reply, err error) {
	if s == nil {
		s, err = c.start(q.classPath)
		if err != nil {
			return nil, err
		}
	}
	r, err = s.exchange(ctx, q, c.limits.cpu)
	if err != nil || r.gaveUp {
		s.close()
	} else {
		c.put(s)
	}
	return r, err
}

// take returns the warmest idle server if it has this class path, or else nil.
func (c *Compiler) take(classPath []string) *server {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.idle) == 0 {
		return nil
	}
	s := c.idle[len(c.idle)-1]
	c.idle = c.idle[:len(c.idle)-1]
	if !slices.Equal(s.classPath, classPath) {
		s.close()
		return nil
	}
	return s
}

func (c *Compiler) put(s *server) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.idle = append(c.idle, s)
}
