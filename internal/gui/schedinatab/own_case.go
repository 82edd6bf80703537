package schedinatab

import "tavoliere/internal/marking/trial"

// OwnCase is the results on show, for students' programs.
func (t *Tab) OwnCase() trial.OwnCase { return trial.OwnCase{Slip: t.slip.Results.String()} }
