package hextab

import (
	"slices"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// aftermath is what a finished game leads to: its review, a win to remember, and the level to try next.
type aftermath struct {
	env      *workspace.Env
	match    *match.Match
	onReview func()
	onLevel  func(computer.Rival)

	challenge computer.Challenge

	row       *fyne.Container
	nextLevel *widgets.Button
}

func winsOf(env *workspace.Env) computer.Wins { return env.Settings.HexWins }

// noteMove is told of each move made in Play, and whether it began a game.
func (a *aftermath) noteMove(begins bool) {
	if begins {
		a.challenge = computer.Challenge{}
	}
	if a.match.IsMachine(a.match.Head.Move.Player) {
		a.challenge.Face(a.match.Terms.Rival)
	}
	if !a.isWon() {
		return
	}
	if level, counts := a.challenge.Claim(); counts {
		a.env.Settings.HexWins = winsOf(a.env).With(level)
		a.env.SaveSettings()
	}
}

// isWon reports whether a person has beaten one of our levels.
func (a *aftermath) isWon() bool {
	_, ours := a.match.Terms.Rival.Level()
	winner := a.match.Ending().Winner
	return ours && winner != hex.Nobody && !a.match.IsMachine(winner)
}

func (a *aftermath) build() fyne.CanvasObject {
	a.nextLevel = widgets.NewButton("", nil, func() {
		if next, exists := winsOf(a.env).Next(); exists {
			a.onLevel(computer.Rival(computer.Levels[next].Name))
		}
	})
	a.row = widgets.Row(widgets.NewButton(a.env.T(i18n.HexReview), nil, a.onReview), a.nextLevel)
	return a.row
}

func (a *aftermath) refresh() {
	next, exists := winsOf(a.env).Next()
	a.nextLevel.Text = a.env.T(i18n.HexTryLevel, next+1)
	isThisLevel := slices.Index(computer.Rivals(), a.match.Terms.Rival) == next+1
	widgets.Reveal(exists && a.isWon() && !isThisLevel, a.nextLevel)
	widgets.Reveal(a.match.IsOver() && !a.match.IsLookingBack(), a.row)
}

// withWins adds the wins against each level to the rivals' names.
func withWins(env *workspace.Env, names []string) []string {
	for i, rival := range computer.Rivals() {
		if wins := winsOf(env)[string(rival)]; wins > 0 {
			names[i] += " (" + env.N(i18n.HexWins, wins) + ")"
		}
	}
	return names
}
