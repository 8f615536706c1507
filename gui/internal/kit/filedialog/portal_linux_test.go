package filedialog

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"
)

// The bus knows of no services, so it cannot start the computer's real portal.
const busConfiguration = `<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startPrivateBus makes a new bus the session bus of one test.
func startPrivateBus(t *testing.T) {
	program, err := exec.LookPath("dbus-daemon")
	if err != nil {
		t.Skip("dbus-daemon is not installed")
	}
	configuration := filepath.Join(t.TempDir(), "bus.conf")
	must(t, os.WriteFile(configuration, []byte(busConfiguration), 0o666))
	daemon := exec.CommandContext(t.Context(), program, "--config-file", configuration, "--print-address", "--nofork")
	output, err := daemon.StdoutPipe()
	must(t, err)
	must(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
}

const mockRequest = portalPath + "/request/1"

// question is a call that the mock portal has had.
type question struct {
	method, parent string
	options        map[string]dbus.Variant
}

// startPortal serves a mock portal. react plays the user, who is done even before the call returns.
func startPortal(t *testing.T, version uint32, react func(*dbus.Conn)) <-chan question {
	startPrivateBus(t)
	bus, err := connect()
	must(t, err)
	t.Cleanup(func() { _ = bus.Close() })
	asked := make(chan question, 1)
	methods := map[string]any{}
	for _, method := range []string{"OpenFile", "SaveFile"} {
		methods[method] = func(parent, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
			asked <- question{method, parent, options}
			react(bus)
			return mockRequest, nil
		}
	}
	must(t, bus.ExportMethodTable(methods, portalPath, chooserInterface))
	_, err = prop.Export(bus, portalPath, prop.Map{chooserInterface: {"version": {Value: version}}})
	must(t, err)
	_, err = bus.RequestName(portalName, 0)
	must(t, err)
	return asked
}

func responding(response uint32, uris ...string) func(*dbus.Conn) {
	results := map[string]any{}
	if uris != nil {
		results["uris"] = uris
	}
	return func(bus *dbus.Conn) {
		_ = bus.Emit(portalPath+"/request/another", requestInterface+".Response", uint32(0), map[string]any{"uris": []string{"file:///wrong"}})
		_ = bus.Emit(mockRequest, requestInterface+".Response", response, results)
	}
}

func TestAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		react        func(*dbus.Conn)
		path         string
		isError      bool
		quickestUser time.Duration
	}{
		"chosen":      {react: responding(0, "file:///C++/caf%C3%A9%20%231%25.txt"), path: "/C++/café #1%.txt"},
		"cancelled":   {react: responding(1)},
		"closed":      {react: responding(2)},
		"not shown":   {react: responding(2), quickestUser: time.Hour, isError: true},
		"no file":     {react: responding(0), isError: true},
		"not local":   {react: responding(0, "sftp://server/maze.txt"), isError: true},
		"portal ends": {react: func(bus *dbus.Conn) { _, _ = bus.ReleaseName(portalName) }, isError: true},
	} {
		t.Run(name, func(t *testing.T) {
			startPortal(t, 3, c.react)
			quickestUser = c.quickestUser
			path, err := Ask(t.Context(), Request{})
			if path != c.path || (err != nil) != c.isError {
				t.Errorf("got %q, %v", path, err)
			}
		})
	}
}

func TestQuestions(t *testing.T) {
	asked := startPortal(t, 3, responding(1))
	ask := func(r Request) question {
		_, err := Ask(t.Context(), r)
		must(t, err)
		return <-asked
	}
	q := ask(Request{Kind: SaveFile, Folder: "/mazes", Name: "a.txt", Owner: 0x2a})
	folder, _ := q.options["current_folder"].Value().([]byte)
	if q.method != "SaveFile" || q.parent != "x11:2a" || string(folder) != "/mazes\x00" || q.options["current_name"].Value() != "a.txt" {
		t.Error(q)
	}
	for _, kind := range []Kind{OpenFile, OpenFolder} {
		q = ask(Request{Kind: kind})
		isFolder, _ := q.options["directory"].Value().(bool)
		if q.method != "OpenFile" || q.parent != "" || isFolder != (kind == OpenFolder) {
			t.Error(q)
		}
	}
}

func TestGivingUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	startPortal(t, 3, func(*dbus.Conn) { cancel() })
	_, err := Ask(ctx, Request{})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAvailable(t *testing.T) {
	startPrivateBus(t)
	if Available() {
		t.Error("a bus without a portal has dialogs")
	}
	for version, want := range map[uint32]bool{2: false, 3: true} {
		startPortal(t, version, responding(1))
		if Available() != want {
			t.Errorf("version %d: want %v", version, want)
		}
	}
}
