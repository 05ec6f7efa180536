// Package lsp is `flinklint lsp`, a language server. It runs what the command runs, on the disk with the editor's buffers
// laid over it, and writes no file.
//
// One goroutine reads the messages, and turns each change into a new workspace, which is immutable. Another lints the
// newest workspace and publishes an outcome. A request waits, in a goroutine of its own, for an outcome that answers it.
package lsp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"flinklint/lint/config"
	"flinklint/lint/java/syntax"
)

// Options says how to lint. Relative paths start at the first folder of the workspace.
type Options struct {
	// Options has no say in Paths, Only, FS, Trees and Cache.
	config.Options
	// Baseline is the file that lists the findings to hide, or empty.
	Baseline string
	// Version is flinklint's own.
	Version string
}

// ErrNoShutdown is what Serve returns when the client leaves without having asked for a shutdown.
var ErrNoShutdown = errors.New("the editor has left without a shutdown request")

type server struct {
	options Options
	out     jsonrpc2.Stream
	// client is set by initialize, before any other goroutine starts.
	client client
	// Only the goroutine that reads touches these two.
	initialized, shutDown bool
	running               sync.WaitGroup

	// The models work out their answers on demand, and the runs share a cache. So one goroutine at a time asks them.
	analysis sync.Mutex
	hovered  atomic.Pointer[hovered]

	mu sync.Mutex
	// now is the newest workspace, and outdate cancels the work on it.
	now     *workspace
	outdate context.CancelFunc
	outcome *outcome
	// news is closed, and replaced, when now or outcome changes.
	news     chan struct{}
	requests map[jsonrpc2.ID]context.CancelFunc
}

// Serve speaks the protocol until the client sends exit, or closes in.
func Serve(ctx context.Context, o Options, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	o.Trees = &syntax.Trees{}
	s := &server{
		options: o, out: jsonrpc2.NewHeaderStream(writeOnly{out}),
		now: &workspace{}, outdate: func() {}, news: make(chan struct{}), requests: map[jsonrpc2.ID]context.CancelFunc{},
	}
	defer s.running.Wait()
	defer stop()
	for reader := bufio.NewReader(in); ; {
		body, err := readFrame(reader)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if err != nil || s.receive(ctx, body) {
			break
		}
	}
	if !s.shutDown {
		return ErrNoShutdown
	}
	return nil
}

// receive handles one message, and reports whether it is the last.
func (s *server) receive(ctx context.Context, body []byte) (exit bool) {
	message, err := jsonrpc2.DecodeMessage(body)
	if err != nil {
		s.reply(jsonrpc2.ID{}, nil, err)
		return false
	}
	switch m := message.(type) {
	case *jsonrpc2.Call:
		s.call(ctx, m)
	case *jsonrpc2.Notification:
		if m.Method() == protocol.MethodExit {
			return true
		}
		if !s.initialized || s.shutDown {
			break
		}
		if err := guarded(func() error { return s.notification(m) }); err != nil {
			s.log(protocol.MessageTypeError, m.Method()+": "+err.Error())
		}
	}
	return false
}

func (s *server) call(ctx context.Context, call *jsonrpc2.Call) {
	switch method := call.Method(); {
	case method == protocol.MethodInitialize && !s.initialized:
		s.initialized = answer(ctx, s, call, s.initialize)
		if s.initialized {
			s.running.Go(func() { (&linter{server: s}).follow(ctx) })
		}
	case !s.initialized:
		s.reply(call.ID(), nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "initialize must come first"))
	case s.shutDown || method == protocol.MethodInitialize:
		s.reply(call.ID(), nil, jsonrpc2.Errorf(jsonrpc2.InvalidRequest, "it is too late for %s", method))
	case method == protocol.MethodShutdown:
		s.shutDown = true
		s.reply(call.ID(), nil, nil)
	case method == protocol.MethodTextDocumentHover:
		answerConcurrently(ctx, s, call, s.hover)
	case method == protocol.MethodTextDocumentCodeAction:
		answerConcurrently(ctx, s, call, s.codeActions)
	case method == protocol.MethodCodeActionResolve:
		answerConcurrently(ctx, s, call, s.resolve)
	default:
		s.reply(call.ID(), nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "flinklint does not offer %s", method))
	}
}

func (s *server) notification(n *jsonrpc2.Notification) error {
	switch n.Method() {
	case protocol.MethodInitialized:
		return s.watchFiles()
	case protocol.MethodCancelRequest:
		return withParams(n, s.cancel)
	case protocol.MethodTextDocumentDidOpen:
		return withParams(n, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return withParams(n, s.didChange)
	case protocol.MethodTextDocumentDidSave:
		return withParams(n, s.didSave)
	case protocol.MethodTextDocumentDidClose:
		return withParams(n, s.didClose)
	case protocol.MethodWorkspaceDidChangeWorkspaceFolders:
		return withParams(n, s.didChangeFolders)
	case protocol.MethodWorkspaceDidChangeWatchedFiles:
		s.change((*workspace).reread)
	}
	return nil
}

// withParams decodes the parameters of a message for its handler.
func withParams[P any](m jsonrpc2.RequestMessage, handle func(*P) error) error {
	params := new(P)
	if err := protocol.Unmarshal(m.Params(), params); err != nil {
		return jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	return handle(params)
}

// answer replies to a request with what its handler returns, and reports whether that is a result.
func answer[P any](ctx context.Context, s *server, call *jsonrpc2.Call, handle func(context.Context, *P) (any, error)) bool {
	var result any
	err := guarded(func() error {
		return withParams(call, func(params *P) (err error) {
			result, err = handle(ctx, params)
			return err
		})
	})
	if errors.Is(err, context.Canceled) {
		err = protocol.ErrRequestCancelled
	}
	s.reply(call.ID(), result, err)
	return err == nil
}

// answerConcurrently is answer, while further messages are read. The handler gets the workspace as it was at the request.
func answerConcurrently[P any](ctx context.Context, s *server, call *jsonrpc2.Call, handle func(context.Context, *workspace, *P) (any, error)) {
	ctx, cancel := context.WithCancel(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	asked := s.now
	s.requests[call.ID()] = cancel
	s.running.Go(func() {
		defer cancel()
		answer(ctx, s, call, func(ctx context.Context, params *P) (any, error) { return handle(ctx, asked, params) })
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.requests, call.ID())
	})
}

func (s *server) cancel(p *protocol.CancelParams) error {
	var id jsonrpc2.ID
	switch given := p.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(given))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(given))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if cancel := s.requests[id]; cancel != nil {
		cancel()
	}
	return nil
}

// guarded turns a panic into an error.
func guarded(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "a bug in flinklint: %v\n%s", cause, debug.Stack())
		}
	}()
	return run()
}

// send writes a message. A client that no longer listens has closed the input too, and that ends the server.
func (s *server) send(m jsonrpc2.Message) { _, _ = s.out.Write(context.Background(), m) }

func (s *server) reply(id jsonrpc2.ID, result any, err error) {
	var data []byte
	if err == nil {
		data, err = protocol.Marshal(result)
	}
	s.send(jsonrpc2.NewResponse(id, data, err))
}

func (s *server) notify(method string, params any) {
	data, err := protocol.Marshal(params)
	if err != nil {
		s.log(protocol.MessageTypeError, fmt.Sprintf("cannot send %s: %v", method, err))
		return
	}
	s.send(jsonrpc2.NewNotification(method, data))
}

func (s *server) log(level protocol.MessageType, text string) {
	s.notify(protocol.MethodWindowLogMessage, &protocol.LogMessageParams{Type: level, Message: strings.ToValidUTF8(text, "\uFFFD")})
}
