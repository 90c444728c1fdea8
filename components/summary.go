package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/format"
	"minesweeper/engine/replay"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
)

// summaryState is what the dialog of a game's details has been asked for.
type summaryState struct {
	zini int
	// link is the challenge, once it has been shared.
	link   string
	copied bool
	fault  string
}

// subject is the game that is being looked back on, if any.
func (p *page) subject() *recording {
	if p.study != nil {
		return p.study.recording
	}
	return p.ended
}

// actOnSubject reports whether an action was about a finished or recorded game.
func (p *page) actOnSubject(action, argument string) bool {
	r := p.subject()
	if r == nil {
		return false
	}
	switch {
	case action == string(summaryDialog):
		p.dialog.summary = summaryState{zini: replay.ZiNi(r.replay.Layout)}
		p.openDialog(summaryDialog)
	case r.stats.Lost && (action == "why" || action == "hint" && p.scene().Status().Over()):
		p.showWhy(r)
	case action == "watch":
		p.watch(r)
	case action == "retry":
		p.practise(r, p.turnsBeforeTheEnd(r))
	case action == "same-board":
		p.practise(r, 0)
	case action == "challenge":
		p.challenge(r)
	case action == "save-file":
		p.saveFile(r, argument)
	default:
		return false
	}
	return true
}

// turnsBeforeTheEnd is the viewer's place, short of the move that ended the game.
func (p *page) turnsBeforeTheEnd(r *recording) int {
	turns := len(r.replay.Turns())
	if r.stats.Won || r.stats.Lost {
		turns--
	}
	if p.study != nil {
		return min(turns, p.study.playback.Turn())
	}
	return turns
}

func (p *page) practise(r *recording, turns int) {
	p.replaceGame(func() {
		p.begin(play.Practise(r.replay, turns))
		p.resumeGame(browser.Now())
		p.refreshThen(p.painter.focusCursor)
	})
}

func (p *page) challenge(r *recording) {
	summary := &p.dialog.summary
	summary.link = browser.Address() + "#board=" + format.Board{Layout: r.replay.Layout, Start: play.SafeStart(r.replay)}.ID()
	browser.Share(p.text.Text("app.name"), summary.link, func(copied bool) {
		summary.copied = copied
		p.refresh()
	})
	p.refresh()
}

func (p *page) summaryContent() app.UI {
	text, r, state := p.text, p.subject(), p.dialog.summary
	if r == nil {
		return app.Div()
	}
	parts := []app.UI{app.P().Class("lead").Text(r.title(text))}
	if r.verdict.Code != "" {
		parts = append(parts, app.P().Class("lead").Body(app.Strong().Text(r.verdict.Title), app.Br(), app.Text(r.verdict.Text)))
	}
	parts = append(parts, app.Div().Class("presets").Body(p.summaryChoices(r)...), app.Div().Body(p.sharedLink()...))

	var rows []app.UI
	for _, stat := range figures.All(text, r.stats, state.zini) {
		rows = append(rows, app.Div().Body(
			app.Dt().Text(text.Text("stat."+stat.Name)), app.Dd().Text(stat.Value), app.Dd().Text(text.Text("stat."+stat.Name+".note")),
		))
	}
	var files []app.UI
	for _, extension := range []string{"evf", "rawvf", "mbf", "mine"} {
		files = append(files, textButton("save-file", text.Text("summary.file."+extension)).DataSet("argument", extension))
	}
	parts = append(parts,
		app.H3().Text(text.Text("summary.statistics")), app.Dl().Class("statistics").Body(rows...),
		app.H3().Text(text.Text("summary.save")), app.Div().Class("presets").Body(files...))
	if state.fault != "" {
		parts = append(parts, app.P().Class("fault").Role("alert").Text(state.fault))
	}
	return app.Div().Class("summary").Body(parts...)
}

func (p *page) summaryChoices(r *recording) []app.UI {
	var choices []app.UI
	offer := func(action, key string) { choices = append(choices, textButton(action, p.text.Text(key))) }
	if r.stats.Lost {
		offer("why", "summary.why")
	}
	if r.stats.Lost || p.study != nil {
		offer("retry", "summary.retry")
	}
	offer("same-board", "summary.same-board")
	if p.study == nil {
		offer("watch", "summary.watch")
	}
	offer("challenge", "summary.challenge")
	return choices
}

// sharedLink is there to copy by hand, where the browser would not share or copy it.
func (p *page) sharedLink() []app.UI {
	state, status := p.dialog.summary, app.P().Class("remark").Role("status")
	if state.link == "" {
		return []app.UI{status}
	}
	key := "summary.link"
	if state.copied {
		key = "summary.copied"
	}
	return []app.UI{
		status.Text(p.text.Text(key)),
		app.Input().Type("text").Class("whole").ReadOnly(true).Aria("label", p.text.Text("summary.challenge")).Value(state.link),
	}
}
