package build

import (
	"cmp"
	"context"

	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/sandbox"
)

// Compiled is what the compiler makes of a C# project.
type Compiled struct {
	// Status is never HasWindow.
	Status               Status
	Messages, FirstError string
	// IsNewer is set if the project is in a later C# than this PC's compiler knows.
	IsNewer bool
}

// CompileProject compiles the C# project that starts in one of some files, window and all, and keeps nothing.
func (t *Tools) CompileProject(ctx context.Context, files map[string][]byte, main string) (Compiled, error) {
	tool, err := t.tool(ctx, language.CSharp)
	if err != nil || tool.Path == "" {
		return Compiled{Status: Failed}, cmp.Or(err, ErrNoTool)
	}
	dir, err := sandbox.Scratch()
	if err != nil {
		return Compiled{Status: Failed}, err
	}
	defer func() { _ = sandbox.Remove(dir) }() // or else ClearLeftovers will
	plan, isNewer := language.ProjectPlan(tool, files, main)
	status, messages, err := compile(ctx, tool, plan, dir)
	messages = inStudentsNames(messages, plan, dir)
	return Compiled{Status: status, Messages: messages, FirstError: firstError(messages), IsNewer: isNewer(messages)}, err
}
