//go:build !windows && !(darwin && cgo)

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/godbus/dbus/v5"
)

// The portal is called directly. github.com/rymdport/portal would read the folder "C++" as "C  ",
// and panic at an answer that names no file.
const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"

	firstVersionWithFolders = 3
	responseChosen          = 0
	responseOther           = 2 // the dialog was closed, or could not be shown
)

// quickestUser tells those two apart, as nobody closes a dialog sooner.
var quickestUser = 700 * time.Millisecond

var errPortalGone = errors.New("the desktop's file dialog ended without an answer")

// Available reports whether a portal answers on the session bus, and can choose files and folders.
func Available() bool {
	bus, err := connect()
	if err != nil {
		return false
	}
	defer func() { _ = bus.Close() }()
	var version uint32
	err = bus.Object(portalName, portalPath).StoreProperty(chooserInterface+".version", &version)
	return err == nil && version >= firstVersionWithFolders
}

// Ask shows a dialog, and closes it if the context ends.
func Ask(ctx context.Context, r Request) (string, error) {
	bus, err := connect()
	if err != nil {
		return "", err
	}
	defer func() { _ = bus.Close() }() // the portal closes the dialogs of a caller who has gone
	signals, err := listen(bus)
	if err != nil {
		return "", err
	}
	request, err := open(ctx, bus, r)
	if err != nil {
		return "", err
	}
	asked := time.Now()
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case signal := <-signals:
			if signal == nil || signal.Name == "org.freedesktop.DBus.NameOwnerChanged" {
				return "", errPortalGone
			}
			if signal.Path == request {
				return chosenPath(signal, time.Since(asked))
			}
		}
	}
}

// connect joins the session bus, but does not start one where there is none.
func connect() (*dbus.Conn, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return nil, err
	}
	err = bus.Auth(nil)
	if err == nil {
		err = bus.Hello()
	}
	if err != nil {
		_ = bus.Close()
		return nil, err
	}
	return bus, nil
}

// listen hears of answers, and of the portal's end. It comes before the question, so that none is missed.
func listen(bus *dbus.Conn) (<-chan *dbus.Signal, error) {
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	const noOwner = ""
	return signals, errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface), dbus.WithMatchMember("Response")),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName), dbus.WithMatchArg(2, noOwner)))
}

// open returns the object that will send the answer.
func open(ctx context.Context, bus *dbus.Conn, r Request) (request dbus.ObjectPath, err error) {
	method := "OpenFile"
	options := map[string]any{"current_folder": []byte(r.Folder + "\x00")}
	switch r.Kind {
	case OpenFolder:
		options["directory"] = true
	case SaveFile:
		method = "SaveFile"
		options["current_name"] = r.Name
	}
	parent := ""
	if r.Owner != 0 {
		parent = fmt.Sprintf("x11:%x", r.Owner)
	}
	call := bus.Object(portalName, portalPath).CallWithContext(ctx, chooserInterface+"."+method, 0, parent, r.Title, options)
	err = call.Store(&request)
	return request, err
}

func chosenPath(answer *dbus.Signal, after time.Duration) (string, error) {
	var response uint32
	var results map[string]dbus.Variant
	err := dbus.Store(answer.Body, &response, &results)
	if response == responseOther && after < quickestUser {
		return "", errPortalGone
	}
	if err != nil || response != responseChosen {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	if len(uris) == 0 {
		return "", errPortalGone
	}
	uri, err := url.Parse(uris[0])
	if err != nil || uri.Scheme != "file" {
		return "", fmt.Errorf("%s is not on this computer", uris[0])
	}
	return uri.Path, nil
}
