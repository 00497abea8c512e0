package sandbox

import (
	"context"
	"os"
	"os/exec"
)

type features struct{}

func probe() features { return features{} }

func (features) guards() []Guard { return []Guard{{"files", false, "commands run unconfined"}} }

type tree struct{ cmd *exec.Cmd }

func launch(_ context.Context, c Command, path string, _ features, stdio []*os.File) (*tree, error) {
	cmd := &exec.Cmd{Path: path, Args: c.Args, Dir: c.Dir, Env: append(os.Environ(), c.Env...), Stdin: stdio[0], Stdout: stdio[1], Stderr: stdio[2]}
	return &tree{cmd}, cmd.Start()
}

func (t *tree) kill()        { _ = t.cmd.Process.Kill() }
func (t *tree) usage() Usage { return Usage{} }
func (t *tree) wait() (Exit, Usage) {
	_ = t.cmd.Wait()
	return Exit{Code: t.cmd.ProcessState.ExitCode()}, Usage{}
}
