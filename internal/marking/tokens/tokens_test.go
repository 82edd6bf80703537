package tokens_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/tokens"
)

var samples = map[string]string{
	"a.cpp":  "#include <x>\nint n = 42; // nota\nif (n) f(\"a\\nb\");",
	"MAIN.C": "#include <x>\r\nint n = 42; /* nota */\r\nif (n) f(\"a\\nb\");",
	"a.h":    "\nint n = 42; // nota\nif (n) f(\"a\\nb\");",
	"A.java": "\nint n = 42; // nota\nif (n) f(\"a\\nb\");",
	"a.cs":   "using System;\nint n = 42; // nota\nif (n) f(\"a\\nb\");",
	"a.py":   "\nn = 42 # nota\nif n: f(\"a\\nb\")",
	"a.f90":  "\nn = 42 ! nota\nif (n) call f(\"a\\nb\")",
	"a.for":  "C     titolo\n      n = 42 ! nota\n      if (n) call f(\"a\\nb\")",
}

func TestEveryLanguageHasItsKindsAndLines(t *testing.T) {
	for name, source := range samples {
		got, _ := tokens.Of(t.Context(), name, []byte(source))
		for _, want := range []tokens.Token{
			{Kind: tokens.Name, Text: "n", Line: 2}, {Kind: tokens.Sign, Text: "=", Line: 2}, {Kind: tokens.Number, Text: "42", Line: 2},
			{Kind: tokens.Comment, Text: "nota", Line: 2}, {Kind: tokens.Keyword, Text: "if", Line: 3}, {Kind: tokens.String, Text: `"a\nb"`, Line: 3},
		} {
			if !slices.ContainsFunc(got, func(token tokens.Token) bool {
				return token.Kind == want.Kind && token.Line == want.Line && strings.Trim(token.Text, "/*#! ") == want.Text
			}) {
				t.Errorf("%s has no %v: %v", name, want, got)
			}
		}
	}
	for _, l := range language.All {
		if !slices.ContainsFunc(names, func(name string) bool { return language.Of(name) == l && tokens.Knows(name) }) {
			t.Errorf("%v has no lexer", l)
		}
	}
}

var names = []string{"a.cpp", "a.c", "A.java", "a.cs", "a.py", "a.f90", "a.for", "a.txt"}

func TestTokensAddUpToTheSource(t *testing.T) {
	pieces := []string{"\n", "\r\n", " ", "\t", `"`, "'", `\`, "/*", "*/", "//", "#", "!", "è", "\xe8", "x", "int", "class", "(", ")", "{", "}", ";", "1.5", "      ", `"""`}
	rapid.Check(t, func(r *rapid.T) {
		source := []byte(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40).Draw(r, "source"), ""))
		want := strings.Split(language.Text(source), "\n")
		for _, name := range names {
			got := make([]string, len(want))
			all, _ := tokens.Of(t.Context(), name, source)
			for _, token := range all {
				got[token.Line-1] += token.Text
			}
			if !slices.Equal(got, want) {
				r.Fatalf("%s: %q", name, got)
			}
		}
	})
}

func TestALongSourceIsCutLikeItsParts(t *testing.T) {
	const repeats = 25
	for name, source := range samples {
		long := "/*" + strings.Repeat("int n;\n", 200) + "*/\n"
		if l := language.Of(name); l == language.Python || l == language.Fortran {
			long = ""
		}
		part, _ := tokens.Of(t.Context(), name, []byte(long+source+"\n"))
		whole, _ := tokens.Of(t.Context(), name, []byte(strings.Repeat(long+source+"\n", repeats)))
		if !slices.EqualFunc(whole, slices.Repeat(part, repeats), func(a, b tokens.Token) bool { return a.Kind == b.Kind && a.Text == b.Text }) {
			t.Error(name)
		}
	}
}

func TestCuttingIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := tokens.Of(ctx, "a.c", []byte("int n;")); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
