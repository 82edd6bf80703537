package gradebook

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/names"
)

// Download is some hand-ins on their way into a class.
type Download struct {
	// Title is what the folder or the archive is called.
	Title   string
	handIns []handin.HandIn
	works   []*Work
	// shelves is what marks of version 1 have to say of them.
	shelves []shelf
}

// NewDownload takes the hand-ins found at a place, or the example's at none. describe words an error.
func NewDownload(place string, found []handin.HandIn, describe func(error) string) Download {
	d := Download{handIns: found}
	if place != "" {
		d.Title = cmp.Or(copyNumber.ReplaceAllString(titleOf(place), ""), place)
	}
	for _, h := range found {
		d.works = append(d.works, workOf(place, h, describe))
	}
	return d
}

// titleOf is a place's name, without an archive's ending.
func titleOf(place string) string {
	title := filepath.Base(place)
	for _, ending := range []string{".zip", ".rar", ".7z", ".gz", ".bz2", ".xz", ".tgz", ".tar"} {
		if strings.EqualFold(filepath.Ext(title), ending) {
			title = title[:len(title)-len(ending)]
		}
	}
	return title
}

// News is what a download brings to a class.
type News struct {
	New, Changed, Same int
	// Absent counts the class's hand-ins that the download lacks. They stay.
	Absent int
}

// Adding is the class with a download in it. Whoever is there already keeps what the teacher said,
// and their verdict too unless their work has changed.
func (c Class) Adding(d Download) (Class, News) {
	var news News
	var newcomers []Key
	known, key := c.knowing(d.works), c.nextKey()
	absent := c.Keys(func(s Student) bool { return s.HandedIn() && !slices.Contains(known, s.Key) })
	c.Students, news.Absent = slices.Clone(c.Students), len(absent)
	for i, work := range d.works {
		if known[i] == 0 {
			c.Students, newcomers = append(c.Students, Student{Key: key, Name: work.Student, Work: work}), append(newcomers, key)
			key++
			news.New++
			continue
		}
		s := &c.Students[c.Index(known[i])]
		if s.Work.Digest == work.Digest {
			news.Same++
		} else {
			news.Changed++
		}
		c.receive(s, work)
	}
	c = c.importing(d)
	return c.placing(newcomers, func(s Student) bool { return s.Work == nil || slices.Contains(absent, s.Key) }).placingInGroups(), news
}

// Replacing is the class with other work for one student.
func (c Class) Replacing(key Key, work *Work) Class {
	return c.With(key, func(s *Student) { c.receive(s, work) })
}

// receive gives a student some work in the place of what they had.
func (c Class) receive(s *Student, work *Work) {
	if score := c.Score(*s); !s.Changed && (s.Work == nil || s.Work.Digest != work.Digest) {
		s.Changed = len(s.Levels) > 0 || s.Typed.Text != ""
		if c.Grading && score.Decided {
			s.Changed, s.Before = true, score.Grade
		}
	}
	if s.Work == nil || !s.Work.marksAlike(work) {
		s.Verdict = nil
	}
	if s.Work != nil && s.Work.MoodleID != "" && work.MoodleID == "" {
		// A mended program may come by e-mail, and its grade still goes back through Moodle.
		work = new(*work)
		work.MoodleID, work.Folder = s.Work.MoodleID, s.Work.Folder
	}
	s.Work, s.LineRemarks = work, following(s.LineRemarks, work)
	if !s.Listed {
		s.Name = work.Student
	}
}

// knowing is, for each work, the student who is certainly its author and has handed in before, or 0.
func (c Class) knowing(works []*Work) []Key {
	earlier := slices.DeleteFunc(slices.Clone(c.Students), func(s Student) bool { return s.Work == nil })
	var signed, before []names.Name
	for _, work := range works {
		signed = append(signed, work.person())
	}
	for _, s := range earlier {
		before = append(before, s.Work.person())
	}
	known, taken, byName := make([]Key, len(works)), make([]bool, len(earlier)), names.Match(signed, before)
	pair := func(same func(i, j int) bool) {
		for i, work := range works {
			for j, s := range earlier {
				twoPeople := work.MoodleID != "" && s.Work.MoodleID != "" && work.MoodleID != s.Work.MoodleID
				if known[i] == 0 && !taken[j] && !twoPeople && same(i, j) {
					known[i], taken[j] = s.Key, true
				}
			}
		}
	}
	sameFiles := func(i, j int) bool { return works[i].Digest == earlier[j].Work.Digest }
	pair(func(i, j int) bool { return works[i].MoodleID != "" && works[i].MoodleID == earlier[j].Work.MoodleID })
	pair(func(i, j int) bool { return sameFiles(i, j) && works[i].Name == earlier[j].Work.Name })
	pair(func(i, j int) bool { return sameFiles(i, j) && signed[i].Same(before[j]) })
	pair(func(i, j int) bool {
		at, matched := byName[i]
		return matched && at == j
	})
	return known
}
