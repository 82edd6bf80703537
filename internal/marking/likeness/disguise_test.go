package likeness_test

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tavoliere"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/likeness"
	"tavoliere/internal/marking/tokens"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// writtenApart names the hand-ins that were each written afresh. Others are one of these with a fault of set-up.
var writtenApart = regexp.MustCompile(`^[shkm]\d\d$`)

func honest(tb testing.TB, exercise string) []handin.HandIn {
	class := slices.Concat(must(handin.FindIn(tb.Context(), tavoliere.ExampleClass(exercise)))(tb), must(handin.Find(tb.Context(), "../testdata/"+exercise))(tb))
	return slices.DeleteFunc(class, func(work handin.HandIn) bool { return !writtenApart.MatchString(work.Name) })
}

func handIn(name, file, source string) handin.HandIn {
	return handin.HandIn{Name: name, Files: handin.Files{file: []byte(source)}}
}

func compare(tb testing.TB, class []handin.HandIn, options likeness.Options) *likeness.Comparison {
	return must(likeness.Compare(tb.Context(), class, options))(tb)
}

// groupsOf is like "a+b c+d+e".
func groupsOf(c *likeness.Comparison) string {
	var groups []string
	for _, group := range c.Groups() {
		var names []string
		for _, member := range group.Members {
			names = append(names, c.Works[member].Name)
		}
		groups = append(groups, strings.Join(names, "+"))
	}
	return strings.Join(groups, " ")
}

// declared finds names by the text before them, and not as the package does.
var declared = regexp.MustCompile(`(?i)\b(?:int|char|void|bool|boolean|string|double|float|struct|class|def|for|integer|character)\b[\[\]*& :]+(\w+)|(\w+) *=[^=]`)

// disguised has new names and messages, no comments, and another layout. The salt makes each disguise different.
func disguised(work handin.HandIn, salt string) handin.HandIn {
	files := handin.Files{}
	for file, source := range work.Files {
		renamed := map[string]string{}
		for _, match := range declared.FindAllStringSubmatch(language.Text(source), -1) {
			renamed[match[1]+match[2]] = fmt.Sprint(salt, len(renamed), match[1], match[2])
		}
		renamed["main"] = "main"
		all, _ := tokens.Of(context.Background(), file, source)
		lines := make([]string, strings.Count(language.Text(source), "\n")+1)
		for _, token := range all {
			switch {
			case token.Kind == tokens.Comment:
				continue
			case token.Kind == tokens.String && len(token.Text) > 3 && token.Text[0] == token.Text[len(token.Text)-1]:
				token.Text = token.Text[:1] + salt + token.Text[:1]
			case token.Kind == tokens.Name && renamed[token.Text] != "":
				token.Text = renamed[token.Text]
			}
			lines[token.Line-1] += token.Text
		}
		files[salt+path.Base(file)] = []byte(strings.Join(lines, "\r\n\r\n"))
	}
	return handin.HandIn{Name: salt, Files: files}
}
