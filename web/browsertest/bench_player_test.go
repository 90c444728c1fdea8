package browsertest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/bot"
	"minesweeper/engine/solver"
	"minesweeper/internal/play"
)

// A player makes the bot's moves with a mouse, at a person's pace, and flags some of the mines.
type player struct {
	game   *play.Game
	random *rand.Rand
	now    time.Duration
	// x and y are where the pointer is, in cells from the board's corner.
	x, y float64
}

// playedExpertGame is won or lost, as the bot's luck has it.
func playedExpertGame(t testing.TB, random *rand.Rand) *play.Game {
	t.Helper()
	game, err := play.New(play.Kind{Level: engine.Expert()}, random)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{game: game, random: random}
	for p.click(engine.Open, game.Size().At(4, 4)); !game.Status().Over(); {
		moves, err := bot.Moves(game.Position(), solver.Budget{})
		if err != nil {
			t.Fatal(err)
		}
		nearest := slices.MinFunc(moves, func(a, b bot.Move) int { return int(100 * (p.distance(a.At) - p.distance(b.At))) }).At
		if game.View(nearest) == engine.Flagged { // The bot, which sees no flags, has guessed wrong.
			p.click(engine.Flag, nearest)
		}
		p.click(engine.Open, nearest)
		for cell := range game.Size().Neighbours(nearest) {
			if game.View(cell) == engine.Covered && game.Facts().Layout.IsMine(cell) && random.IntN(5) == 0 {
				p.click(engine.Flag, cell)
			}
		}
	}
	return game
}

func (p *player) distance(to board.Cell) float64 {
	column, row := p.game.Size().Locate(to)
	return math.Hypot(float64(column)-0.5-p.x, float64(row)-0.5-p.y)
}

// click moves the pointer in an arc that speeds up and slows down, with a tremor. The page hears of it once a frame.
func (p *player) click(action engine.Action, at board.Cell) {
	const frame = time.Second / 60
	size := p.game.Size()
	column, row := size.Locate(at)
	fromX, fromY := p.x, p.y
	toX, toY := float64(column)-0.2-0.6*p.random.Float64(), float64(row)-0.2-0.6*p.random.Float64()
	frames, bend := int(10+8*math.Log2(1+p.distance(at))), 0.15*p.random.NormFloat64()
	for i := 1; i <= frames; i++ {
		along := (1 - math.Cos(math.Pi*float64(i)/float64(frames))) / 2
		aside := bend * math.Sin(math.Pi*along)
		p.x = fromX + (toX-fromX)*along - (toY-fromY)*aside + 0.02*p.random.NormFloat64()
		p.y = fromY + (toY-fromY)*along + (toX-fromX)*aside + 0.02*p.random.NormFloat64()
		p.now += frame + time.Duration(p.random.NormFloat64()*float64(time.Millisecond))
		x, y := int(max(p.x, 0)*play.CellPixels), int(max(p.y, 0)*play.CellPixels)
		p.game.Point(size.At(x/play.CellPixels+1, y/play.CellPixels+1), x%play.CellPixels, y%play.CellPixels, p.now)
	}
	p.now += time.Duration(p.random.ExpFloat64() * float64(80*time.Millisecond))
	p.game.Play(engine.Move{Action: action, At: at}, p.now)
}
