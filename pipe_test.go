//go:build unix

package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// startOnPipes starts maze with an input that stays open. A program that hangs is killed after a while.
func startOnPipes(t *testing.T, args ...string) (*exec.Cmd, io.Writer, *bufio.Reader) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	command := exec.CommandContext(ctx, "maze", args...) // TestMain has put it on the PATH
	command.Dir = t.TempDir()
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if inErr != nil || outErr != nil || command.Start() != nil {
		t.Fatal("maze did not start")
	}
	return command, in, bufio.NewReader(out)
}

func TestAShortAnswerOnALivePipeGetsTheNextQuestion(t *testing.T) {
	_, in, out := startOnPipes(t, "cs300")
	for _, turn := range [][2]string{{"number of mazes", "5\n"}, {"rows and columns", ""}} {
		question, err := out.ReadString(':')
		if err != nil || !strings.Contains(question, turn[0]) {
			t.Fatalf("%q, %v", question, err)
		}
		_, _ = io.WriteString(in, turn[1]) // if this fails, so does the next read
	}
}

func TestOneInterruptEndsACommandThatWaitsOnAPipe(t *testing.T) {
	for _, args := range []string{"check -", "solve -", "generate --rows 500 --cols 500 -o -"} {
		command, in, out := startOnPipes(t, strings.Fields(args)...)
		// Either call returns only when the command is at work, and so has begun to listen for signals.
		var err error
		if strings.HasPrefix(args, "generate") {
			_, err = out.ReadByte()
		} else {
			_, err = io.WriteString(in, strings.Repeat("\n", 1<<18))
		}
		if err != nil || command.Process.Signal(os.Interrupt) != nil {
			t.Fatal(args, err)
		}
		_ = command.Wait()
		if command.ProcessState.ExitCode() != 1 {
			t.Errorf("maze %s: %v", args, command.ProcessState)
		}
	}
}
