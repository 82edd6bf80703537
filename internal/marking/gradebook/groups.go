package gradebook

import (
	"regexp"
	"slices"

	"tavoliere/internal/marking/names"
	"tavoliere/internal/marking/project"
)

// Teams is the groups, by their members' places in the roster.
func (c Class) Teams() (teams []project.Team) {
	for _, group := range c.Project.Groups {
		team := project.Team{Name: group.Name}
		for _, member := range c.Members(group.ID) {
			if member.Listed {
				team.Pupils = append(team.Pupils, c.Index(member.Key))
			}
		}
		if len(team.Pupils) > 0 {
			teams = append(teams, team)
		}
	}
	return teams
}

// WithTeams is the class in other groups, with grades. One that goes on from an old group keeps its
// hand-in, its talk and its votes, whoever has left it. nameFor names a group by its number.
func (c Class) WithTeams(teams []project.Team, nameFor func(number int) string) Class {
	before, heirs := c, c.heirs(teams)
	c = c.WithEach(c.Keys(func(Student) bool { return true }), func(s *Student) { s.Member.Group, s.Member.Coordinates = 0, false })
	c.Project.Groups, c.Grading = nil, c.Grading || len(teams) > 0
	next := before.nextGroupID()
	for at, team := range teams {
		group := heirs[at]
		if group.ID == 0 {
			group.ID = next
			next++
		}
		group.Name = team.Name
		for number := at + 1; group.Name == ""; number++ {
			isTaken := slices.ContainsFunc(teams, func(t project.Team) bool { return t.Name == nameFor(number) }) ||
				slices.ContainsFunc(c.Project.Groups, func(g project.Group) bool { return g.Name == nameFor(number) })
			if !isTaken {
				group.Name = nameFor(number)
			}
		}
		c.Project.Groups = append(c.Project.Groups, group)
		for place, pupil := range team.Pupils {
			c.Students[pupil].Member.Group, c.Students[pupil].Member.Coordinates = group.ID, place == 0
		}
	}
	return c.keepingHandIns(before).placingInGroups()
}

// nextGroupID is one that no group has, and that no lapsed vote is for.
func (c Class) nextGroupID() project.GroupID {
	used := append([]project.GroupID{0}, c.Project.Settled.Tied...)
	for _, group := range c.Project.Groups {
		used = append(used, group.ID)
	}
	for _, s := range c.Students {
		used = append(used, s.Member.Votes...)
	}
	return slices.Max(used) + 1
}

// heirs is, for each team, the old group that it goes on from: the one with most of its members, or else with its name.
func (c Class) heirs(teams []project.Team) []project.Group {
	heirs := make([]project.Group, len(teams))
	inherit := func(follows func(project.Team, project.Group) bool) {
		for at, team := range teams {
			for _, old := range c.Project.Groups {
				if heirs[at].ID == 0 && !slices.Contains(heirs, old) && follows(team, old) {
					heirs[at] = old
				}
			}
		}
	}
	inherit(func(team project.Team, old project.Group) bool {
		stayed := slices.DeleteFunc(slices.Clone(team.Pupils), func(pupil int) bool { return c.Students[pupil].Member.Group != old.ID })
		return 2*len(stayed) > len(c.Members(old.ID))
	})
	inherit(func(team project.Team, old project.Group) bool { return team.Name == old.Name })
	return heirs
}

// keepingHandIns passes on a hand-in whose holder has left its group, or is no longer the first of it.
func (c Class) keepingHandIns(before Class) Class {
	var left []Student
	for _, group := range c.Project.Groups {
		if members := before.Members(group.ID); len(members) > 0 {
			if holder := before.Holder(members[0]); c.Student(holder.Key).Member.Group != group.ID || !holder.HandedIn() {
				left = append(left, holder)
				c = c.With(holder.Key, func(s *Student) { *s = s.withWorkOf(Student{}) })
			}
		}
	}
	for _, holder := range left {
		members := c.Members(holder.Member.Group)
		if holder.HandedIn() && slices.ContainsFunc(members, Student.HandedIn) { // two for one group: the teacher chooses
			c.Students = append(slices.Clip(c.Students), Student{Key: c.nextKey(), Name: holder.Work.Student}.withWorkOf(holder))
		} else if !slices.ContainsFunc(members, Student.HandedIn) {
			c = c.With(members[0].Key, func(s *Student) { *s = s.withWorkOf(holder) })
		}
	}
	return c
}

var figures = regexp.MustCompile(`0*(\d+)`)

// wordsOf parts figures from letters, so that gruppo03 has the words of Gruppo 3.
func wordsOf(name string) names.Name { return names.Of(figures.ReplaceAllString(name, " $1 ")) }

// placingInGroups gives a loose hand-in to the one group that it is named after. Any other becomes a doubt among
// the groups that have none, with the one whose initials it bears first.
func (c Class) placingInGroups() Class {
	if !c.IsProject() || len(c.Project.Groups) == 0 {
		return c
	}
	isLoose := func(s Student) bool { return s.HandedIn() && !s.Listed && c.GroupOf(s).ID == 0 }
	claims := map[Key][]Key{}
	for _, key := range c.Keys(isLoose) {
		if named := c.namedBy(c.Student(key).Work); len(named) == 1 && !named[0].HandedIn() {
			claims[named[0].Key] = append(claims[named[0].Key], key)
		}
	}
	for holder, claimants := range claims {
		if len(claimants) == 1 {
			c = c.Giving(claimants[0], holder)
		}
	}
	return c.WithEach(c.Keys(isLoose), func(s *Student) { s.Maybe = c.likelyHolders(s.Work) })
}

// Holders is each group's, in their order.
func (c Class) Holders() (holders []Student) {
	for _, group := range c.Project.Groups {
		if members := c.Members(group.ID); len(members) > 0 {
			holders = append(holders, c.Holder(members[0]))
		}
	}
	return holders
}

// namedBy is the holders of the groups whose name, or a member's, is in a hand-in's.
func (c Class) namedBy(work *Work) []Student {
	title := wordsOf(work.Person)
	return slices.DeleteFunc(c.Holders(), func(holder Student) bool {
		group := c.GroupOf(holder)
		return !project.HasAll(title, wordsOf(group.Name)) && !slices.ContainsFunc(c.Members(group.ID), func(member Student) bool {
			return project.HasAll(title, wordsOf(member.Name))
		})
	})
}

func (c Class) likelyHolders(work *Work) (keys []Key) {
	signatures, named := project.Signatures(project.Blocks(work.HandIn(), nil)), c.namedBy(work)
	isNamed := func(holder Student) bool {
		return slices.ContainsFunc(named, func(s Student) bool { return s.Key == holder.Key })
	}
	signs := func(holder Student) (count int) {
		for initials := range signatures {
			if project.AuthorOf(initials, c.Authors(holder)) != project.Nobody {
				count++
			}
		}
		return count
	}
	holders := slices.DeleteFunc(c.Holders(), func(holder Student) bool { return holder.HandedIn() && !isNamed(holder) })
	slices.SortStableFunc(holders, func(a, b Student) int { return signs(b) - signs(a) })
	for _, holder := range holders {
		keys = append(keys, holder.Key)
	}
	return keys
}
