package project

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// VotesEach is how many votes a student has.
const VotesEach = 2

// Why a ballot is refused.
var (
	ErrNoSuchGroup = errors.New("no group has that number")
	ErrOwnGroup    = errors.New("a vote for the voter's own group")
	ErrSameGroup   = errors.New("two votes for one group")
	ErrThirdVote   = errors.New("more than two votes")
)

// ParseBallot reads groups' numbers, as in "2 5". With fewer than ten groups, "25" is the same.
func (b Book) ParseBallot(text string, own GroupID) (votes []GroupID, err error) {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;.+-/", r) })
	if len(b.Groups) < 10 {
		numbers = strings.Split(strings.Join(numbers, ""), "")
	}
	for _, written := range numbers {
		number, err := strconv.Atoi(written)
		if err != nil || number < 1 || number > len(b.Groups) {
			return nil, ErrNoSuchGroup
		}
		switch id := b.Groups[number-1].ID; {
		case len(votes) == VotesEach:
			return nil, ErrThirdVote
		case id == own:
			return nil, ErrOwnGroup
		case slices.Contains(votes, id):
			return nil, ErrSameGroup
		default:
			votes = append(votes, id)
		}
	}
	return votes, nil
}

// Counted is the places of the groups that a member voted for. A vote lapses if its group has gone, or has become their own.
func (b Book) Counted(voter Member) (places []int) {
	for _, id := range voter.Votes {
		if at := b.Index(id); at >= 0 && id != voter.Group && !slices.Contains(places, at) && len(places) < VotesEach {
			places = append(places, at)
		}
	}
	return places
}

// BallotText is a member's votes as ParseBallot reads them.
func (b Book) BallotText(voter Member) string {
	var numbers []string
	for _, at := range b.Counted(voter) {
		numbers = append(numbers, strconv.Itoa(at+1))
	}
	return strings.Join(numbers, " ")
}

// Settlement gives the bonus to some of the groups that were tied. It holds for that tie and no other.
type Settlement struct {
	Tied    []GroupID `json:"tied"`
	Winners []GroupID `json:"winners"`
}

// Tally is the vote as it stands.
type Tally struct {
	// Votes has each group's, in their order.
	Votes   []int
	Ballots int
	// Leaders has the most votes, and Winners the bonus: nobody, until a tie is settled.
	Leaders, Winners []GroupID
}

// Tally counts the members' votes.
func (b Book) Tally(voters []Member) Tally {
	tally := Tally{Votes: make([]int, len(b.Groups))}
	for _, voter := range voters {
		places := b.Counted(voter)
		for _, at := range places {
			tally.Votes[at]++
		}
		tally.Ballots += min(len(places), 1)
	}
	for at, votes := range tally.Votes {
		if votes > 0 && votes == slices.Max(tally.Votes) {
			tally.Leaders = append(tally.Leaders, b.Groups[at].ID)
		}
	}
	switch {
	case len(tally.Leaders) == 1:
		tally.Winners = tally.Leaders
	case slices.Equal(tally.Leaders, b.Settled.Tied):
		tally.Winners = b.Settled.Winners
	}
	return tally
}

// IsTied reports whether the bonus waits for the teacher.
func (t Tally) IsTied() bool { return len(t.Leaders) > 1 && len(t.Winners) == 0 }
