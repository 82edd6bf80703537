package gunner

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
)

// hunter fires at random until it hits, then finishes that ship. It skips any cell that no ship can be on.
type hunter struct {
	random
	fleet battleship.Fleet
}

func (h hunter) Aim(chart battleship.Chart) grid.Cell {
	candidates := chart.Open()
	if beside := chart.Wounded().WithSides() & candidates; beside != 0 {
		candidates = beside
	}
	for {
		cell := h.pick(candidates)
		candidates &^= battleship.AreaOf(cell)
		search := fitting{hits: chart.Hits, tries: mostTries}
		if candidates == 0 || search.fits(chart.Afloat(h.fleet), chart.Open()|chart.Wounded(), chart.Wounded()|battleship.AreaOf(cell)) {
			return cell
		}
	}
}

// mostTries ends the search for a crowded fleet, which then gets the benefit of the doubt.
const mostTries = 200_000

// berths lists every place for a ship of each length.
var berths = func() (places [battleship.MaxLength + 1][]battleship.Area) {
	for length := 1; length <= battleship.MaxLength; length++ {
		for bow := range grid.All(battleship.Size) {
			for _, vertical := range []bool{false, true} {
				if ship := (battleship.Ship{Bow: bow, Length: length, Vertical: vertical}); ship.OnBoard() && (length > 1 || !vertical) {
					places[length] = append(places[length], ship.Area())
				}
			}
		}
	}
	return places
}()

// fitting looks for any one layout of the ships afloat.
type fitting struct {
	hits  battleship.Area
	tries int
}

// fits reports whether some ships can lie within room, and cover all that is needed.
func (f *fitting) fits(ships battleship.Fleet, room, needed battleship.Area) bool {
	f.tries--
	if f.tries < 0 || ships == (battleship.Fleet{}) {
		return f.tries < 0 || needed == 0
	}
	for length := battleship.MaxLength; length >= 1; length-- {
		if ships[length] == 0 {
			continue
		}
		rest := ships
		rest[length]--
		for _, body := range berths[length] {
			if body&^room != 0 || body&^f.hits == 0 || needed != 0 && body&(needed&-needed) == 0 {
				continue
			}
			if around := body.WithSurround(); needed&around&^body == 0 && f.fits(rest, room&^around, needed&^body) {
				return true
			}
		}
		if needed == 0 {
			return false // the longest ship must go somewhere, so there is no point in trying another first
		}
	}
	return false
}
