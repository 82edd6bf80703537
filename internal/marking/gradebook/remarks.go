package gradebook

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// LineRemark is a remark on a line of a source.
type LineRemark struct {
	File string `json:"file"`
	// Line counts from 1. It is 0 if a newer hand-in no longer has the Code, which is the line as it was.
	Line int    `json:"line"`
	Code string `json:"code"`
	Text string `json:"text"`
}

// RemarkOn gives a line of the student's work a remark.
func (s *Student) RemarkOn(file string, line int, text string) {
	if lines := s.Work.Lines(file); line >= 1 && line <= len(lines) {
		s.Reword(LineRemark{File: file, Line: line, Code: strings.TrimSpace(lines[line-1])}, text)
	}
}

// Reword puts other words in the place of a remark's. With none, the remark goes.
func (s *Said) Reword(remark LineRemark, text string) {
	remarks := slices.DeleteFunc(slices.Clone(s.LineRemarks), func(held LineRemark) bool { return held == remark })
	remark.Text = strings.TrimSpace(text)
	if remark.Text != "" {
		remarks = append(remarks, remark)
	}
	s.LineRemarks = inOrder(remarks)
}

func inOrder(remarks []LineRemark) []LineRemark {
	if len(remarks) == 0 {
		return nil
	}
	slices.SortStableFunc(remarks, func(a, b LineRemark) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return remarks
}

// following moves remarks to where their lines are in other sources.
func following(remarks []LineRemark, work *Work) []LineRemark {
	remarks = slices.Clone(remarks)
	for i, remark := range remarks {
		remarks[i].File = work.counterpart(remark.File)
		remarks[i].Line = nearestLine(work.Lines(remarks[i].File), remark)
	}
	return inOrder(remarks)
}

// counterpart is the file that has taken another's place.
func (w *Work) counterpart(file string) string {
	if _, kept := w.Files[file]; kept {
		return file
	}
	for _, name := range w.Files.Names() {
		if strings.EqualFold(path.Base(name), path.Base(file)) {
			return name
		}
	}
	return cmp.Or(w.HandIn().Main(), file)
}

func nearestLine(lines []string, remark LineRemark) (nearest int) {
	distance := func(line int) int { return max(line-remark.Line, remark.Line-line) }
	for i, code := range lines {
		if strings.TrimSpace(code) == remark.Code && (nearest == 0 || distance(i+1) < distance(nearest)) {
			nearest = i + 1
		}
	}
	return nearest
}

// Remarks lists each line that the teacher has written to anybody, the most used first, to be used again.
func (c Class) Remarks() (remarks []string) {
	uses := map[string]int{}
	for _, s := range c.Students {
		written := strings.Split(s.Remark, "\n")
		for _, remark := range s.LineRemarks {
			written = append(written, remark.Text)
		}
		for _, remark := range written {
			if remark = strings.TrimSpace(remark); remark != "" && uses[remark] == 0 {
				remarks = append(remarks, remark)
			}
			uses[remark]++
		}
	}
	slices.SortStableFunc(remarks, func(a, b string) int { return uses[b] - uses[a] })
	return remarks
}
