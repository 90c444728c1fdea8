package records

import "minesweeper/internal/mode"

// Risk warns that the browser may delete the records. Its Text is empty if it will not.
type Risk struct {
	Text       string
	CanInstall bool
}

// askRisk is for a player who has records to lose.
func askRisk(env *mode.Env, risk *Risk, ev *mode.Event) {
	ev.Request(mode.AskPersisted{Answered: func(persisted, onIOS bool) {
		switch {
		case persisted:
			*risk = Risk{}
		case onIOS:
			*risk = Risk{Text: env.Text.Text("backup.at-risk-ios")}
		case env.Device.CanInstall():
			*risk = Risk{Text: env.Text.Text("backup.at-risk-install"), CanInstall: true}
		default:
			*risk = Risk{Text: env.Text.Text("backup.at-risk")}
		}
	}})
}
