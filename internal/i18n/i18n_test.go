package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var verb = regexp.MustCompile(`%[+]?[a-z]`)

func inspectSources(t *testing.T, root string, visit func(ast.Node)) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		ast.Inspect(file, func(node ast.Node) bool {
			visit(node)
			return true
		})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// texts is the two languages of a message literal.
func texts(node ast.Node) (both []string) {
	if literal, is := node.(*ast.CompositeLit); is && len(literal.Elts) == 2 {
		for _, element := range literal.Elts {
			if basic, is := element.(*ast.BasicLit); is && basic.Kind == token.STRING {
				text, _ := strconv.Unquote(basic.Value)
				both = append(both, text)
			}
		}
	}
	return both
}

func TestEveryMessageHasBothLanguagesWithTheSameValues(t *testing.T) {
	count := 0
	inspectSources(t, ".", func(node ast.Node) {
		if both := texts(node); len(both) == 2 {
			count++
			if both[0] == "" || both[1] == "" || !slices.Equal(verb.FindAllString(both[0], -1), verb.FindAllString(both[1], -1)) {
				t.Errorf("%q against %q", both[0], both[1])
			}
		}
	})
	if count < 400 {
		t.Errorf("only %d messages were found", count)
	}
	for code, message := range problems {
		if message.it == "" || message.en == "" {
			t.Errorf("problem code %d has no words", code)
		}
	}
}

func TestEveryMessageIsUsedWithItsNumberOfValues(t *testing.T) {
	values, uses := map[string]int{}, map[string]int{}
	inspectSources(t, ".", func(node ast.Node) {
		if spec, is := node.(*ast.ValueSpec); is && len(spec.Values) == 1 && len(texts(spec.Values[0])) == 2 {
			values[spec.Names[0].Name] = len(verb.FindAllString(texts(spec.Values[0])[0], -1))
		}
	})
	nameOf := func(node ast.Node) string {
		if selector, is := node.(*ast.SelectorExpr); is {
			node = selector.Sel
		}
		if name, is := node.(*ast.Ident); is {
			return name.Name
		}
		return ""
	}
	inspectSources(t, "..", func(node ast.Node) {
		if name, is := node.(*ast.Ident); is {
			uses[name.Name]++
		}
		if call, is := node.(*ast.CallExpr); is && len(call.Args) > 0 && slices.Contains([]string{"T", "t", "Say"}, nameOf(call.Fun)) {
			if want, known := values[nameOf(call.Args[0])]; known && len(call.Args)-1 != want {
				t.Errorf("%s takes %d values, and is given %d", nameOf(call.Args[0]), want, len(call.Args)-1)
			}
		}
	})
	for name := range values {
		if uses[name] < 2 {
			t.Errorf("%s is never used", name)
		}
	}
}

func TestForLocale(t *testing.T) {
	for locale, want := range map[string]Language{"": Italian, "C": Italian, "C.UTF-8": Italian, "POSIX": Italian, "it_CH.UTF-8": Italian, "it-IT": Italian, "en-US": English, "de": English} {
		if got := ForLocale(locale); got != want {
			t.Errorf("%q gives %s", locale, got.Code())
		}
	}
}
