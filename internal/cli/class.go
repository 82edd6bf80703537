package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/likeness"
	"tavoliere/internal/marking/tokens"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// compareCall is the flags of the compare command.
type compareCall struct {
	*call
	asJSON, all bool
	given       []string
	earlier     string
}

func (c *call) classCommands() *cobra.Command {
	w := &compareCall{call: c}
	compare := c.command("compare FOLDER", i18n.HelpCompare, exactly(1), w.compare)
	flags := compare.Flags()
	flags.BoolVar(&w.asJSON, "json", false, c.T(i18n.HelpJSON))
	flags.BoolVar(&w.all, "all", false, c.T(i18n.HelpEveryPair))
	flags.StringArrayVar(&w.given, "given", nil, c.T(i18n.HelpGiven))
	flags.StringVar(&w.earlier, "earlier", "", c.T(i18n.HelpEarlier))
	return c.group("class", i18n.HelpHandIns, compare)
}

func (w *compareCall) compare(args []string) error {
	options, err := w.options()
	if err != nil {
		return err
	}
	class, err := handin.Find(w.ctx, args[0])
	if err != nil {
		return err
	}
	found, err := likeness.Compare(w.ctx, class, options)
	if err != nil {
		return err
	}
	compared := w.warnOfUnread(found.Works)
	switch {
	case w.asJSON && w.all:
		return w.printJSON(found, found.Pairs)
	case w.asJSON:
		return w.printJSON(found, found.Apart())
	case w.all:
		return w.printTable(found)
	}
	return w.printGroups(found, compared)
}

func (w *compareCall) options() (options likeness.Options, err error) {
	options.Given = handin.Files{}
	for _, path := range w.given {
		options.Given[path], err = safefile.Read(w.ctx, path, safefile.BoardLimit)
		if err == nil && !tokens.Knows(path) {
			err = problem.NoHandIns
		}
		if err != nil {
			return options, problem.In(path, err)
		}
	}
	if w.earlier != "" {
		options.Earlier, err = handin.Find(w.ctx, w.earlier)
	}
	return options, err
}

// warnOfUnread names what was left out, so that silence about it is not taken for an answer.
func (w *compareCall) warnOfUnread(works []likeness.Work) (compared int) {
	for _, work := range works {
		hasSource := len(work.Sources()) > 0
		if hasSource {
			compared++
		}
		if work.Unread != nil {
			w.err.line(w.T(i18n.CLIWarning, strings.Join(w.Lines(work.Unread), " ")))
		} else if !hasSource {
			w.err.line(w.T(i18n.CLIWarning, w.T(i18n.AlikeLeftOut, w.nameOf(work))))
		}
	}
	return compared
}

func (w *compareCall) nameOf(work likeness.Work) string {
	if work.IsEarlier {
		return w.T(i18n.AlikeEarlier, work.Name)
	}
	return work.Name
}

func (w *compareCall) printJSON(found *likeness.Comparison, pairs []likeness.Pair) error {
	type row struct {
		A           string  `json:"a"`
		B           string  `json:"b"`
		Score       float64 `json:"score"`
		StandsApart bool    `json:"stands_apart"`
		IsEarlier   bool    `json:"b_is_earlier,omitempty"`
	}
	rows := make([]row, len(pairs))
	for i, pair := range pairs {
		a, b := found.Works[pair.A], found.Works[pair.B]
		rows[i] = row{a.Name, b.Name, math.Round(pair.Score*1e4) / 1e4, pair.StandsApart, b.IsEarlier}
	}
	data, err := json.MarshalIndent(rows, "", "  ")
	w.out.line(string(data))
	return err
}

func (w *compareCall) pairLine(found *likeness.Comparison, pair likeness.Pair, gap string) string {
	return strings.Join([]string{fmt.Sprintf("%3.0f%%", 100*pair.Score), w.nameOf(found.Works[pair.A]), w.nameOf(found.Works[pair.B])}, gap)
}

func (w *compareCall) printTable(found *likeness.Comparison) error {
	table := tabwriter.NewWriter(w.out, 0, 0, 2, ' ', 0)
	for _, pair := range found.Pairs {
		line := w.pairLine(found, pair, "\t")
		if pair.StandsApart {
			line += "  *"
		}
		_, _ = fmt.Fprintln(table, line) // the terminal keeps any failure
	}
	return table.Flush()
}

func (w *compareCall) printGroups(found *likeness.Comparison, compared int) error {
	groups := found.Groups()
	if len(groups) == 0 {
		w.out.line(w.T(i18n.AlikeNone, compared))
		return nil
	}
	for _, group := range groups {
		for _, pair := range group.Pairs {
			evidence, err := found.Evidence(w.ctx, pair)
			if err != nil {
				return err
			}
			w.out.line(w.pairLine(found, pair, "  "))
			w.printEvidence(evidence)
		}
		w.out.line("")
	}
	w.out.line(w.T(i18n.AlikeCaution))
	return nil
}

// printEvidence gives the longest matches, and the most telling rare things.
func (w *compareCall) printEvidence(evidence likeness.Evidence) {
	const shown, indent = 3, "      "
	matches, rare := evidence.Matches, evidence.Rare
	slices.SortStableFunc(matches, func(x, y likeness.Match) int { return cmp.Compare(y.A.Last-y.A.First, x.A.Last-x.A.First) })
	for _, match := range matches[:min(shown, len(matches))] {
		w.out.line(indent + w.T(i18n.AlikeLines, match.A.File, match.A.First, match.A.Last) + " = " + w.T(i18n.AlikeLines, match.B.File, match.B.First, match.B.Last))
	}
	for _, one := range rare[:min(shown, len(rare))] {
		one.Text = problem.Excerpt(one.Text)
		w.out.line(indent + w.RareThing(one))
	}
	if more := max(len(matches)-shown, 0) + max(len(rare)-shown, 0); more > 0 {
		w.out.line(indent + w.T(i18n.AlikeMore, more))
	}
}
