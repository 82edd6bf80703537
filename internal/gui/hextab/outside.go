package hextab

import (
	"cmp"
	"strings"
	"time"

	"tavoliere/internal/gtp"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// outside is another program's engine, which is started when it is first asked for a move.
type outside struct {
	env    *workspace.Env
	client *gtp.Client
}

func (o *outside) engine() *gtp.Client {
	if o.client == nil || o.client.Command != o.env.Settings.HexEngine {
		if old := o.client; old != nil {
			go old.Close()
		}
		o.client = &gtp.Client{Command: o.env.Settings.HexEngine, Patience: 2 * time.Minute}
	}
	return o.client
}

func (o *outside) name() string {
	return widgets.Shorten(cmp.Or(o.engine().Name(), o.env.T(i18n.HexOutside)))
}

func (o *outside) ask(changed func()) {
	settings := o.env.Settings
	o.env.Dialogs.Ask(o.env.T(i18n.HexEngineMenu), o.env.T(i18n.HexEngineText), settings.HexEngine, func(command string) error {
		settings.HexEngine = strings.TrimSpace(command)
		o.env.SaveSettings()
		changed()
		return nil
	})
}

func (o *outside) dismiss() {
	if o.client != nil {
		o.client.Close()
	}
}
