package report

import (
	"encoding/json"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

type jsonCase struct {
	Files      map[string]string `json:"files,omitempty"`
	Arguments  []string          `json:"arguments,omitempty"`
	Typed      []string          `json:"typed,omitempty"`
	Expected   string            `json:"expected"`
	Got        string            `json:"got"`
	Transcript string            `json:"transcript"`
}

type jsonRequirement struct {
	ID grade.RowID `json:"id"`
	// Met is null if that is not known.
	Met *bool `json:"met"`
}

type jsonRow struct {
	HandIn       string            `json:"hand_in"`
	Outcome      verdict.Outcome   `json:"outcome"`
	Overruled    bool              `json:"overruled,omitempty"`
	Why          string            `json:"why"`
	Mistake      string            `json:"mistake,omitempty"`
	Passed       int               `json:"passed"`
	Cases        int               `json:"cases"`
	Requirements []jsonRequirement `json:"requirements"`
	Points       float64           `json:"points"`
	OutOf        float64           `json:"out_of"`
	Case         *jsonCase         `json:"case,omitempty"`
	Notes        []string          `json:"notes,omitempty"`
	Compiler     string            `json:"compiler,omitempty"`
	Remark       string            `json:"remark,omitempty"`
	*jsonProject
}

// jsonProject is what a row of the group project has besides.
type jsonProject struct {
	Report     string         `json:"report"`
	Warnings   int            `json:"warnings"`
	Signatures map[string]int `json:"signatures"`
}

// JSON is the report for teachers' scripts: a row for each hand-in that has been marked.
func (r Report) JSON() ([]byte, error) {
	var rows []jsonRow
	for _, s := range r.Class.Students {
		if s.Verdict != nil {
			rows = append(rows, r.jsonRowOf(s))
		}
	}
	return json.MarshalIndent(rows, "", "  ")
}

func (r Report) jsonRowOf(s gradebook.Student) jsonRow {
	found, score := *s.Verdict, r.Class.Score(s)
	row := jsonRow{
		HandIn: s.Work.Name, Outcome: s.Outcome(), Overruled: s.Overruled() != "", Why: r.Words.Summary(found), Mistake: r.Words.Finding(found.Mistake),
		Passed: found.Count(verdict.Met), Cases: len(found.Checks), Points: score.Earned.Float(), OutOf: score.Total.Float(),
		Notes: r.notesOf(found), Compiler: found.Messages, Remark: s.Remark,
	}
	if r.Class.IsProject() {
		report, _ := project.Report(s.Work.HandIn())
		row.jsonProject = &jsonProject{report, len(project.Warnings(found.Messages)), project.Signatures(project.Blocks(s.Work.HandIn(), nil))}
	}
	for _, line := range score.Lines {
		requirement := jsonRequirement{ID: line.ID}
		if line.Level() != grade.Open {
			requirement.Met = new(line.Level() == grade.Full)
		}
		row.Requirements = append(row.Requirements, requirement)
	}
	if shown := shownOf(found); shown != nil {
		run := shown.Transcript
		row.Case = &jsonCase{run.Given, run.Args, run.Typed(), shown.Expected, shown.Got, run.Screen()}
	}
	return row
}
