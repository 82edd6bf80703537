package cellartab

import (
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// OwnCase is the last change, if it was a delivery, with the list as it was before, for students' programs.
func (t *Tab) OwnCase() trial.OwnCase {
	var delivery trial.OwnDelivery
	if search := t.stock.search; search.Steps() > 0 {
		// The row's own name is given, since programs need not match one that is spelt otherwise.
		delivery.Coming = verdict.Wine{Name: search.Change.Wine.Name, Bottles: search.Change.By}
		for _, wine := range search.Before.All() {
			delivery.Before = append(delivery.Before, verdict.Wine{Name: wine.Name, Bottles: wine.Bottles})
		}
	}
	return trial.OwnCase{Delivery: &delivery}
}
