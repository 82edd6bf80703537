package marking_test

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"tavoliere/internal/marking/converse"
)

// model is a student's program written in Go, so that thousands can be marked with no compiler.
type model struct {
	main  func(*console)
	style style
}

// style is a model's wording and manners.
type style struct {
	// says has what it prints in place of its plain phrases.
	says           map[string]string
	banner         string
	colours, waits bool
}

// console is one run of a model. Its goroutine and the marker's take turns.
type console struct {
	style
	args           []string
	given, written converse.Files
	output         strings.Builder
	events         chan converse.Event
	lines          chan string
}

func (m model) Start(given converse.Files, args []string, _ bool) (converse.Process, error) {
	c := &console{style: m.style, args: args, given: given, written: converse.Files{}, events: make(chan converse.Event, 1), lines: make(chan string)}
	go func() {
		defer close(c.events)
		defer func() {
			ending := converse.Exited
			if recover() != nil {
				ending = converse.Crashed
			}
			c.events <- converse.Event{Output: c.output.String(), Ending: ending}
		}()
		m.main(c)
	}()
	return c, nil
}

func (c *console) Next(context.Context) converse.Event { return <-c.events }

func (c *console) Type(line string) { c.lines <- line }

func (c *console) EndInput(string) { c.lines <- "" }

func (c *console) Close() converse.Files {
	close(c.lines)
	for range c.events { // until it has ended
	}
	return c.written
}

func (c *console) say(plain string, values ...any) {
	text, reworded := c.says[plain]
	if !reworded {
		text = plain
	}
	if c.colours {
		text = "\x1b[1;33m" + text + "\x1b[0m"
	}
	fmt.Fprintf(&c.output, text+"\n", values...)
}

func (c *console) ask(prompt string, values ...any) string {
	c.say(prompt, values...)
	c.events <- converse.Event{Output: c.output.String()}
	c.output.Reset()
	line, open := <-c.lines
	if !open {
		runtime.Goexit()
	}
	return line
}

// askNumber crashes on anything else, as Python and Java do.
func (c *console) askNumber(prompt string) int { return number(c.ask(prompt)) }

func number(text string) int {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		panic(err)
	}
	return n
}

// between is what a model does before each screen.
func (c *console) between() {
	if c.waits {
		c.ask("Premi invio per continuare...")
	}
	c.output.WriteString(c.banner + "\n")
}

func (c *console) menu(labels ...string) int {
	c.between()
	for i, label := range labels {
		fmt.Fprintf(&c.output, "%d) ", i+1)
		c.say(label)
	}
	return c.askNumber("Scelta:")
}

// fault names what is wrong with a model, by the requirement that it breaks and a word more.
type fault string

func seaModel(f fault) func(*console) {
	return func(c *console) {
		var sea [10][10]int
		afloat := func(row, col, down, across int) bool {
			for row, col = row+down, col+across; sea[row][col] == 2 && f != "sunk early"; {
				row, col = row+down, col+across
			}
			return sea[row][col] == 1
		}
		rows := func() (text string) {
			for _, row := range sea[1:9] {
				text += strings.Trim(fmt.Sprint(row[1:9]), "[]") + "\n"
			}
			return text
		}
		for {
			switch c.menu("Carica", "Mostra", "Spara", "Salva", "Esci") {
			case 1:
				for i, cell := range strings.Fields(c.given["mare.txt"]) {
					sea[1+i/8][1+i%8] = number(cell)
				}
			case 2:
				if f != "show nothing" {
					c.output.WriteString(rows())
				}
			case 3:
				row, col := c.askNumber("Riga (1-8):"), c.askNumber("Colonna (1-8):")
				switch {
				case (row < 1 || row > 8 || col < 1 || col > 8) && f != "validate nothing", row == 8 && f == "validate too much":
					c.say("Coordinate non valide")
				case sea[row][col] == 0, sea[row][col] == 2 && f == "repeat as water":
					c.say("Acqua")
				case sea[row][col] == 2:
					c.say("Errore: colpo già sparato")
				default:
					sea[row][col] = 2
					isAfloat := afloat(row, col, 0, 1) || afloat(row, col, 0, -1) || afloat(row, col, 1, 0) || afloat(row, col, -1, 0)
					c.say(map[bool]string{true: "Colpito", false: "Affondata"}[isAfloat != (f == "sunk inverted") || f == "sunk never"])
				}
			case 4:
				if c.written["mare.txt"] = rows(); f == "save the old board" {
					c.written["mare.txt"] = c.given["mare.txt"]
				}
			default:
				return
			}
		}
	}
}

func cellarModel(f fault) func(*console) {
	return func(c *console) {
		var names []string
		var counts []int
		for {
			switch c.menu("Carica", "Mostra", "Consegna", "Salva", "Esci") {
			case 1:
				for line := range strings.Lines(c.given["vini.txt"]) {
					name, count, _ := strings.Cut(line, ";")
					if bottles := number(count); bottles < 0 && f != "validate nothing" {
						c.say("Riga non valida")
					} else {
						names, counts = append(names, name), append(counts, bottles)
					}
				}
			case 2:
				for i, name := range names {
					c.say("%s: %d", name, counts[i])
				}
			case 3:
				name, bottles, known := c.ask("Vino:"), c.askNumber("Bottiglie:"), false
				for i := range names {
					if names[i] == name && f == "add-known replaces" {
						counts[i] = 0
					}
					if names[i] == name {
						counts[i], known = counts[i]+bottles, true
					}
				}
				c.say("Consegnate %[2]d di %[1]s", name, bottles)
				if !known && f != "add-new never" {
					names, counts = append(names, name), append(counts, bottles)
				}
			case 4:
				c.written["vini.txt"] = ""
				for i, name := range names {
					if i > 0 || f != "save without the first" {
						c.written["vini.txt"] += fmt.Sprintf("%s;%d\n", name, counts[i])
					}
				}
			default:
				return
			}
		}
	}
}

func slipModel(f fault) func(*console) {
	return func(c *console) {
		c.between()
		signs := ""
		for match := range 5 {
			signs += c.ask("Segno %d:", match+1) + " "
		}
		home, away, draws := strings.Count(signs, "1"), strings.Count(signs, "2"), strings.Count(signs, "X")
		if f == "draws with away" {
			draws += away
		}
		if f == "home exchanged" {
			home, away = away, home
		}
		c.between()
		if f != "print nothing" {
			c.say("Schedina: %s", signs)
		}
		c.say("Vittorie in casa: %d\nVittorie fuori casa: %d\nPareggi: %d", home, away, draws)
		c.between()
	}
}

func hexModel(f fault) func(*console) {
	return func(c *console) {
		player, lines := c.args[1], strings.Split(c.given[c.args[0]], "\n")[1:10]
		c.between()
		steps := [][2]int{{0, 1}, {1, 0}, {-1, 1}, {1, -1}, {-1, 0}, {0, -1}}
		if f == "no-false-win by eight neighbours" {
			steps = append(steps, [2]int{1, 1}, [2]int{-1, -1})
		}
		if f == "win-x by four neighbours" {
			steps = append(steps[:2], steps[4:]...)
		}
		seen, chain := map[[2]int]bool{}, []string{}
		var walk func(row, col int) bool
		walk = func(row, col int) bool {
			if row < 0 || row > 8 || col < 0 || col > 8 || seen[[2]int{row, col}] || strings.Fields(lines[row])[col+1] != player {
				return false
			}
			seen[[2]int{row, col}], chain = true, append(chain, fmt.Sprintf("%c%d", 'A'+col, row+1))
			for _, step := range steps {
				if player == "x" && col == 8 || player == "o" && row == 8 || walk(row+step[0], col+step[1]) {
					return true
				}
			}
			if f != "chain with dead ends" {
				chain = chain[:len(chain)-1]
			}
			return false
		}
		for i := range 9 {
			if player == "x" && walk(i, 0) || player == "o" && walk(0, i) {
				c.say("%s ha vinto con la sequenza %s", player, strings.Join(chain, ", "))
				return
			}
		}
		c.say("%s non ha vinto", player)
	}
}
