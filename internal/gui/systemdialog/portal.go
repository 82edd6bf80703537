//go:build !windows && !darwin

package systemdialog

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/godbus/dbus/v5"
)

// The portal is called directly, since its usual Go binding turns the + of a
// folder named C++ into a space, and panics when a dialog is closed unanswered.

const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
)

func choose(ctx context.Context, owner uintptr, request Request) (string, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return "", err
	}
	// The portal takes a dialog away when its caller leaves the bus.
	defer func() { _ = bus.Close() }()
	if err := bus.Auth(nil); err != nil {
		return "", err
	}
	if err := errors.Join(bus.Hello(), bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface)),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName), dbus.WithMatchArg(2, ""))); err != nil {
		return "", err
	}
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)

	method, parent := ".OpenFile", ""
	if request.Purpose == Saving {
		method = ".SaveFile"
	}
	if owner != 0 {
		parent = fmt.Sprintf("x11:%x", owner)
	}
	var dialog dbus.ObjectPath
	err = bus.Object(portalName, portalPath).CallWithContext(ctx, chooserInterface+method, 0, parent, request.Title, options(request)).Store(&dialog)
	if err != nil {
		return "", err
	}
	return awaitResponse(ctx, signals, dialog)
}

func awaitResponse(ctx context.Context, signals <-chan *dbus.Signal, dialog dbus.ObjectPath) (string, error) {
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case signal, connected := <-signals:
			if !connected || strings.HasSuffix(signal.Name, ".NameOwnerChanged") {
				return "", dbus.ErrClosed
			}
			if signal.Path == dialog {
				return chosenPath(signal)
			}
		}
	}
}

// pattern and filter are laid out as the portal's messages have them. A kind of 0 is a glob.
type (
	pattern struct {
		Kind uint32
		Glob string
	}
	filter struct {
		Name     string
		Patterns []pattern
	}
)

func options(request Request) map[string]dbus.Variant {
	options := map[string]dbus.Variant{
		"modal":          dbus.MakeVariant(true),
		"directory":      dbus.MakeVariant(request.Purpose == ChoosingFolder),
		"current_folder": dbus.MakeVariant([]byte(request.Folder + "\x00")),
		"current_name":   dbus.MakeVariant(request.Name),
	}
	var filters []filter
	for _, kind := range request.Filters {
		patterns := []pattern{{Glob: "*"}}
		if len(kind.Extensions) > 0 {
			patterns = nil
		}
		for _, extension := range kind.Extensions {
			patterns = append(patterns, pattern{Glob: "*" + extension}, pattern{Glob: "*" + strings.ToUpper(extension)})
		}
		filters = append(filters, filter{kind.Name, patterns})
	}
	if len(filters) > 0 {
		options["filters"] = dbus.MakeVariant(filters)
	}
	return options
}

func chosenPath(response *dbus.Signal) (string, error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	addresses, _ := results["uris"].Value().([]string)
	if status != 0 || len(addresses) == 0 {
		return "", nil
	}
	address, err := url.Parse(addresses[0])
	if err != nil {
		return "", err
	}
	return address.Path, nil
}
