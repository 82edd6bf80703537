package gradebook

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/likeness"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Background is what the class is compared against. No outcome, grade or feedback looks at it.
type Background struct {
	// Given is code that the teacher handed out, and Earlier another year's hand-ins.
	Given   handin.Files `json:"given,omitempty"`
	Earlier []Sources    `json:"earlier,omitempty"`
}

// Sources is as much of a hand-in as comparing needs.
type Sources struct {
	Name  string       `json:"name"`
	Files handin.Files `json:"files"`
}

// Compared is one student for each hand-in that has a source. A group's counts once.
func (c Class) Compared() []Student {
	return slices.DeleteFunc(slices.Clone(c.InGroups()), func(s Student) bool {
		return !s.HandedIn() || c.Holder(s).Key != s.Key || len(s.Work.HandIn().Sources()) == 0
	})
}

// Signed is who a student's hand-in is from: their group, if they have one.
func (c Class) Signed(s Student) string {
	if group := c.GroupOf(s); group.ID != 0 {
		return group.Name
	}
	return s.Name
}

// asEarlier is the class's hand-ins, for a later one to be compared with.
func (c Class) asEarlier() (all []Sources) {
	for _, s := range c.Compared() {
		all = append(all, Sources{c.Signed(s), s.Work.Files})
	}
	return all
}

// Compare compares the hand-ins, which have their students' or groups' names. Its only error is the context's.
func (c Class) Compare(ctx context.Context) (*likeness.Comparison, error) {
	options := likeness.Options{Given: c.Background.Given, WrongAnswers: map[string][]string{}}
	for _, earlier := range c.Background.Earlier {
		options.Earlier = append(options.Earlier, handin.HandIn{Name: earlier.Name, Files: earlier.Files})
	}
	var class []handin.HandIn
	for _, s := range c.Compared() {
		work := s.Work.HandIn()
		work.Name = c.Signed(s)
		for slices.ContainsFunc(class, func(other handin.HandIn) bool { return other.Name == work.Name }) {
			work.Name += "'"
		}
		class, options.WrongAnswers[work.Name] = append(class, work), s.wrongAnswers()
	}
	return likeness.Compare(ctx, class, options)
}

// wrongAnswers has a text for each. After a NUL it has a digest of the question, which WithoutQuestion takes off.
func (s Student) wrongAnswers() (answers []string) {
	if s.Verdict == nil {
		return nil
	}
	for _, check := range s.Verdict.Checks {
		if shown := check.Evidence; check.Standing == verdict.NotMet && shown != nil && strings.TrimSpace(shown.Got) != "" {
			var files []string
			for _, content := range shown.Transcript.Given {
				files = append(files, content)
			}
			slices.Sort(files)
			question := sha256.Sum256(fmt.Append(nil, slices.Compact(files), shown.Transcript.Typed(), shown.Expected))
			answers = append(answers, fmt.Sprintf("%s\x00%.8x", strings.Join(strings.Fields(shown.Got), " "), question))
		}
	}
	return answers
}

// WithoutQuestion is something rare as it is shown to the teacher.
func WithoutQuestion(rare likeness.Rare) likeness.Rare {
	rare.Text, _, _ = strings.Cut(rare.Text, "\x00")
	return rare
}

// CanCompare reports whether there are two hand-ins, with the earlier year's.
func (c Class) CanCompare() bool {
	own := len(c.Compared())
	return own > 0 && own+len(c.Background.Earlier) > 1
}

// ReadEarlier reads another year's hand-ins from its download, or from its marked class.
func ReadEarlier(ctx context.Context, place string) ([]Sources, error) {
	if !strings.EqualFold(filepath.Ext(place), Extension) {
		found, err := handin.Find(ctx, place)
		class, _ := Class{}.Adding(NewDownload(place, found, error.Error))
		return class.asEarlier(), err
	}
	data, err := safefile.Read(ctx, place, Limit)
	if err != nil {
		return nil, problem.In(place, err)
	}
	class, err := Decode(data)
	return class.asEarlier(), problem.In(place, err)
}

// WithEarlier adds some hand-ins, but none that is there already.
func (b Background) WithEarlier(more []Sources) Background {
	for _, one := range more {
		if !slices.ContainsFunc(b.Earlier, func(held Sources) bool { return held.Name == one.Name && digestOf(held.Files) == digestOf(one.Files) }) {
			b.Earlier = append(slices.Clip(b.Earlier), one)
		}
	}
	return b
}
