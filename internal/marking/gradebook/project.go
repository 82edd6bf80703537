package gradebook

import (
	"bytes"
	"reflect"
	"slices"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/project"
)

// In the group project one member holds the hand-in, with all that is said of it: its
// levels on the rubric, its outcome and the remarks on its lines. The others see it as theirs.

// IsProject reports whether the class is doing the Tris project.
func (c Class) IsProject() bool { return c.Exercise == project.Name }

// GroupOf is a student's group, or the zero value.
func (c Class) GroupOf(s Student) project.Group {
	if !c.IsProject() {
		return project.Group{}
	}
	return c.Project.Group(s.Member.Group)
}

// Members lists a group's, the coordinator first.
func (c Class) Members(id project.GroupID) (members []Student) {
	for _, s := range c.Students {
		switch {
		case id == 0 || s.Member.Group != id:
		case s.Member.Coordinates:
			members = slices.Insert(members, 0, s)
		default:
			members = append(members, s)
		}
	}
	return members
}

// Holder is the first of a student's group who has a hand-in, or else its coordinator. A student in no group is their own.
func (c Class) Holder(s Student) Student {
	members := c.Members(c.GroupOf(s).ID)
	if len(members) == 0 {
		return s
	}
	return members[max(slices.IndexFunc(members, Student.HandedIn), 0)]
}

// withWorkOf is the student with another's hand-in, and what was said of it.
func (s Student) withWorkOf(other Student) Student {
	s.Work, s.Verdict, s.Changed = other.Work, other.Verdict, other.Changed
	s.Levels, s.Ruling, s.LineRemarks, s.Help = other.Levels, other.Ruling, other.LineRemarks, other.Help
	return s
}

// Seen is a student with their group's hand-in.
func (c Class) Seen(s Student) Student { return s.withWorkOf(c.Holder(s)) }

// Saying is With for a student as they are Seen: what is said of the hand-in goes to its holder.
func (c Class) Saying(key Key, change func(*Student)) Class {
	own := c.Student(key)
	seen := c.Seen(own)
	change(&seen)
	return c.With(key, func(s *Student) { *s = seen.withWorkOf(own) }).With(c.Holder(own).Key, func(s *Student) { *s = s.withWorkOf(seen) })
}

// Shared is the class for handing back: every member has their group's hand-in, under their own name.
func (c Class) Shared() Class {
	return c.WithEach(c.Keys(func(s Student) bool { return c.GroupOf(s).ID != 0 }), func(s *Student) {
		own := Work{Folder: s.Name}
		if s.Work != nil {
			own = *s.Work
		}
		if *s = c.Seen(*s); s.Work != nil {
			s.Work = new(*s.Work)
			s.Work.Person, s.Work.Folder, s.Work.MoodleID = s.Name, own.Folder, own.MoodleID
			if own.MoodleID == "" {
				s.Work.Folder = s.Name
			}
		}
	})
}

// InGroups is the students group by group, and then those who are in none.
func (c Class) InGroups() (order []Student) {
	if !c.IsProject() {
		return c.Students
	}
	for _, group := range c.Project.Groups {
		order = append(order, c.Members(group.ID)...)
	}
	return append(order, slices.DeleteFunc(slices.Clone(c.Students), func(s Student) bool { return c.GroupOf(s).ID != 0 })...)
}

// Authors is the members of a student's group, in the order of Members.
func (c Class) Authors(s Student) (authors []project.Author) {
	for _, member := range c.Members(c.GroupOf(s).ID) {
		authors = append(authors, project.Author{Name: member.Name, Signs: member.Member.Signs})
	}
	return authors
}

// Signing is the class in which some initials are one student's, and nobody else's in their group.
func (c Class) Signing(key Key, initials string) Class {
	group := c.Student(key).Member.Group
	return c.WithEach(c.Keys(func(s Student) bool { return s.Member.Group == group }), func(s *Student) {
		s.Member.Signs = slices.DeleteFunc(slices.Clone(s.Member.Signs), func(held string) bool { return held == initials })
		if s.Key == key {
			s.Member.Signs = append(s.Member.Signs, initials)
		}
	})
}

// Tally is the class's vote.
func (c Class) Tally() project.Tally {
	var voters []project.Member
	for _, s := range c.Students {
		voters = append(voters, s.Member)
	}
	return c.Project.Tally(voters)
}

func (c Class) rubricScore(s Student) grade.Score {
	s = c.Seen(s)
	return c.Rubric.Score(s.found(), s.Levels, s.Typed)
}

// Marks is a member's five indicators.
func (c Class) Marks(s Student) project.Marks {
	return c.Project.Marks(s.Member, c.rubricScore(s), c.Tally())
}

// Score is a student's points and grade. A member of a group has theirs from the five indicators.
func (c Class) Score(s Student) grade.Score {
	if c.GroupOf(s).ID == 0 {
		return c.rubricScore(s)
	}
	return c.Project.InForce().Personal(c.rubricScore(s), c.Marks(s), c.Rubric.Scale)
}

func (s Student) hasPart() bool { return !reflect.ValueOf(s.Member).IsZero() }

func (c Class) hasSoundProject() bool {
	for at, group := range c.Project.Groups {
		if group.ID < 1 || c.Project.Index(group.ID) != at {
			return false
		}
	}
	return c.Project.InForce().Check() == nil
}

// Shares is who signed what of a student's hand-in. A file that is just as the teacher gave it is left out.
func (c Class) Shares(s Student) []project.Share {
	var members []string
	authors := c.Authors(s)
	for _, author := range authors {
		members = append(members, author.Name)
	}
	var blocks []project.Block
	if work := c.Seen(s).Work; work != nil {
		blocks = slices.DeleteFunc(project.Blocks(work.HandIn(), members), func(block project.Block) bool {
			return slices.ContainsFunc(c.Background.Given.Names(), func(name string) bool { return bytes.Equal(c.Background.Given[name], work.Files[block.File]) })
		})
	}
	return project.Shares(blocks, authors)
}
