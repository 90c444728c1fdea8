package records

import "minesweeper/internal/mode"

// Risk warns that the browser may delete the records. Its Text is empty if it will not.
type Risk struct {
	Text       string
	CanInstall bool
}

func askRisk(env *mode.Env, answered func(Risk), ev *mode.Event) {
	ev.Request(mode.AskPersisted{Answered: func(persisted, onIOS bool) {
		switch {
		case persisted:
			answered(Risk{})
		case onIOS:
			answered(Risk{Text: env.Text.Text("backup.at-risk-ios")})
		case env.Device.CanInstall():
			answered(Risk{Text: env.Text.Text("backup.at-risk-install"), CanInstall: true})
		default:
			answered(Risk{Text: env.Text.Text("backup.at-risk")})
		}
	}})
}
