package converse

import (
	"slices"
	"strconv"

	"tavoliere/internal/marking/words"
)

// pilot runs a plan's errands, and works out each reply from the program's prompt.
type pilot struct {
	plan    Plan
	errands []Errand
	at      Turn

	// menu is the last one seen, and menuPrompt the shape of its prompt.
	menu       Menu
	menuPrompt string
	// used is the items that an errand for every one has chosen.
	used Menu
	// invited is set once the program has been told that a move is coming.
	invited bool
	// pending is the rest of the move under way, and movePrompt the shape of the prompt for a move's first line.
	pending    []string
	movePrompt string
	// named is set once a file's name has been given for the current action.
	named bool
	// outerQuestions is the shapes of those asked after anything but a move: they are about the menu's loop.
	outerQuestions map[string]bool

	previous Turn
	// heard is the output since the last choice, and idle counts the replies since an errand was begun.
	heard string
	idle  int
}

func newPilot(plan Plan) *pilot {
	return &pilot{plan: plan, errands: plan.Errands, outerQuestions: map[string]bool{}}
}

func (p *pilot) progress() Turn { return p.at }

func (p *pilot) reply(turn *Turn, wantsKey bool) Ending {
	const mostIdle = 16
	p.heard += lastLines(turn.Output, 6) + "\n"
	p.idle++
	if p.idle > mostIdle {
		return Lost
	}
	told, isTold := p.plan.Replies[Shape(turn.Prompt())]
	if turn.Asks = told.Request; !isTold {
		turn.Asks, turn.Guessed = p.request(*turn, wantsKey)
	}
	ending := p.answer(turn, told, isTold)
	p.previous = *turn
	return ending
}

// request is what a prompt asks for. guessed is set if only its place in the conversation says so.
func (p *pilot) request(turn Turn, wantsKey bool) (request Request, guessed bool) {
	topic, shape, prompt := p.plan.Topic, Shape(turn.Prompt()), words.Of(turn.Prompt())
	yes, _ := yesAndNo(turn.Output)
	on, _ := topic.onOrOut(turn.Output)
	asksValue := topic.Values.In(prompt)
	switch {
	case yes != "":
		return p.question(turn)
	case isPause(prompt) && (onwardWords.In(prompt) && !asksValue || topic.MenuIn(turn.Output) == nil && !p.expectsMove(shape)):
		return Pause, false
	case p.isAtMenu(turn):
		return Choice, false
	case on != "" && !asksValue:
		return AnotherMove, false
	case topic.Details.In(prompt) && !asksValue, howManyWords.In(prompt):
		return Detail, false
	case len(p.pending) > 0:
		return Value, false
	case p.asksForFile(turn):
		return FileName, false
	case p.expectsMove(shape), p.movePrompt == "" && p.menu == nil && asksValue && p.hasMoves():
		return Value, false
	case wantsKey:
		return Pause, false
	}
	return p.guess(turn), true
}

func (p *pilot) expectsMove(shape string) bool {
	return p.invited || shape != "" && shape == p.movePrompt || len(p.pending) > 0 && shape == Shape(p.previous.Prompt())
}

// guess is for a prompt that says nothing that we know.
func (p *pilot) guess(turn Turn) Request {
	choseFile := p.previous.Asks == Choice && (p.at.Doing == Load || p.at.Doing == Save)
	triedEnter := p.previous.Asks == Pause && p.previous.Guessed
	switch {
	case p.menu == nil && p.at.Moves == 0 && p.hasMoves():
		return Value
	case choseFile && len(Lines(turn.Output)) <= 2 && !doneWords.InText(turn.Output):
		return FileName
	case !triedEnter:
		return Pause
	case p.menu != nil && turn.Prompt() == "":
		return Choice // a menu that was printed once, and has no prompt
	}
	return Unclear
}

func (p *pilot) isAtMenu(turn Turn) bool {
	shape := Shape(turn.Prompt())
	if menu := p.plan.Topic.MenuIn(turn.Output); menu != nil {
		// Instructions for a move may look like a menu, but not like the one that we know.
		isAside := (p.invited || len(p.pending) > 0) && !menu.sharesWith(p.menu)
		isListed := menu.sharesWith(slices.Concat(itemsIn(turn.request()), commandsIn(turn.request())))
		if !isAside && (isListed || shape == p.menuPrompt || !p.asksForFile(turn)) {
			p.menu, p.menuPrompt = menu, shape
			return true
		}
	}
	// A bare ">" may ask for anything; only what was chosen last tells.
	isBare := !words.Of(shape).IsProse()
	return p.menu != nil && shape != "" && shape == p.menuPrompt && (!isBare || !p.invited && len(p.pending) == 0 && !p.asksForFile(turn))
}

func (p *pilot) asksForFile(turn Turn) bool {
	asked := words.Of(turn.request())
	isNews := doneWords.In(asked) && !typingWords.In(asked) && !slices.Contains(asked, "nome")
	return p.plan.File != "" && fileWords.In(asked) && !isNews && Shape(turn.Prompt()) != p.movePrompt
}

// question tells a yes or no about going on from one that only wants our agreement.
func (p *pilot) question(turn Turn) (request Request, guessed bool) {
	topic := p.plan.Topic
	for _, asked := range []words.Words{words.Of(turn.Prompt()), words.Of(lastLines(turn.Output, 4))} {
		switch {
		case againWords.In(asked) && !fileWords.In(asked):
			return AnotherMove, false
		case agreementWords.In(asked) && (p.at.Moves > 0 || len(p.pending) > 0 || !topic.Verbs.In(asked)):
			return Confirmation, false
		case topic.Verbs.In(asked), topic.Hints.In(asked), carryOnWords.In(asked), leavingWords.In(asked):
			return AnotherMove, false
		}
	}
	return Confirmation, true
}

func (p *pilot) hasMoves() bool {
	return slices.ContainsFunc(p.errands, func(e Errand) bool { return e.Action == Move })
}

func (p *pilot) answer(turn *Turn, told Reply, isTold bool) Ending {
	if p.isRefused(*turn) {
		return Left
	}
	switch turn.Asks {
	case Pause:
	case Choice:
		return p.choose(turn)
	case Value:
		return p.giveValue(turn)
	case FileName:
		turn.Typed = p.fileName(*turn)
	case Confirmation:
		turn.Typed, _ = yesAndNo(turn.Output)
	case AnotherMove:
		turn.Typed = p.goOn(*turn)
	case Detail:
		turn.Typed = p.detail(*turn)
	case Unclear:
		if !isTold {
			return Lost
		}
		turn.Typed = told.Line
	}
	return ""
}

// isRefused reports whether a move has been cut short, or an illegal one has had its answer.
func (p *pilot) isRefused(turn Turn) bool {
	if turn.Asks == Pause || turn.Asks == Confirmation {
		return false
	}
	if len(p.pending) == 0 {
		return p.plan.Illegal && p.at.Moves > 0
	}
	return turn.Asks == Choice || turn.Asks == AnotherMove || p.plan.Illegal && (turn.Prompt() == p.previous.Prompt() || words.Complaints.InText(turn.Output))
}

// itemFor is what to choose for an action, if the menu has it.
func (p *pilot) itemFor(action Action) (Item, bool) {
	if item, chosen := p.plan.Items[action]; chosen {
		return item, slices.ContainsFunc(p.menu, item.is) && !slices.ContainsFunc(p.used, item.is)
	}
	for _, item := range p.plan.Topic.Meaning(p.menu, action) {
		if !p.isTakenFor(item) {
			return item, true
		}
	}
	return Item{}, false
}

func (p *pilot) isTakenFor(item Item) bool {
	return slices.ContainsFunc(p.used, item.is) || item.is(p.plan.Items[Load]) || item.is(p.plan.Items[Move])
}

// choose takes the next errand that the menu offers. Only a move cannot be passed over.
func (p *pilot) choose(turn *Turn) Ending {
	p.heard, p.named = "", false
	for i, errand := range p.errands {
		item, offered := p.itemFor(errand.Action)
		if offered {
			p.errands, p.invited = p.errands[i:], errand.Action == Move
			if errand.Every {
				p.used, p.idle = append(p.used, item), 0
			} else if !p.invited {
				p.errands, p.idle = p.errands[1:], 0
			}
			p.at.Doing, turn.Typed = errand.Action, item.Key
			return ""
		}
		if errand.Action == Move {
			return Lost
		}
	}
	return Left
}

func (p *pilot) giveValue(turn *Turn) Ending {
	if len(p.pending) == 0 {
		next := slices.IndexFunc(p.errands, func(e Errand) bool { return e.Action == Move })
		if next < 0 {
			return p.leaveLoop(turn)
		}
		if p.movePrompt == "" {
			p.movePrompt = Shape(turn.Prompt())
		}
		p.pending, p.errands = p.plan.Form.Fill(p.errands[next].Values), p.errands[next+1:]
		p.at.Doing, p.invited, p.named = Move, false, false
	}
	turn.Typed, p.pending, p.idle = p.pending[0], p.pending[1:], 0
	p.at.Sent++
	if len(p.pending) == 0 {
		p.at.Moves, p.at.Sent = p.at.Moves+1, 0
	}
	return ""
}

// leaveLoop types what the program has said will end its run of moves.
func (p *pilot) leaveLoop(turn *Turn) Ending {
	line, found := wayOut(p.heard)
	if !found || len(p.errands) == 0 || p.previous.Asks == AnotherMove && p.previous.Typed == line {
		return Left
	}
	turn.Asks, turn.Typed = AnotherMove, line
	return ""
}

func (p *pilot) fileName(turn Turn) string {
	isSecond := p.named && Shape(turn.Prompt()) != Shape(p.previous.Prompt()) && !words.Complaints.InText(turn.Output)
	p.named = true
	if p.at.Doing != Load && (p.at.Doing == Save || p.at.Moves > 0 || isSecond || outputWords.InText(turn.Prompt())) {
		return SavedName
	}
	return p.plan.File
}

// goOn answers "another?" by the moves that are left, and "back to the menu?" by the errands.
func (p *pilot) goOn(turn Turn) string {
	shape, asked := Shape(turn.Prompt()), words.Of(turn.Prompt())
	yes, no := yesAndNo(turn.Output)
	if yes == "" {
		yes, no = p.plan.Topic.onOrOut(turn.Output)
	} else if leavingWords.In(asked) && !againWords.In(asked) && !carryOnWords.In(asked) {
		yes, no = no, yes
	}
	if p.menu != nil && p.at.Doing != Move {
		p.outerQuestions[shape] = true
	}
	if p.outerQuestions[shape] && len(p.errands) > 0 {
		return yes
	}
	if p.invited = p.hasMoves(); p.invited {
		return yes
	}
	return no
}

func (p *pilot) detail(turn Turn) string {
	if !howManyWords.InText(turn.Prompt()) {
		return "Torino"
	}
	moves := 0
	for _, errand := range p.errands {
		if errand.Action == Move {
			moves++
		}
	}
	return strconv.Itoa(moves)
}
