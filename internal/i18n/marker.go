package i18n

import (
	"cmp"
	"strings"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/exercises/cellarmark"
	"tavoliere/internal/marking/exercises/hexmark"
	"tavoliere/internal/marking/exercises/seamark"
	"tavoliere/internal/marking/exercises/slipmark"
	programming "tavoliere/internal/marking/language"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

// requirements is by exercise, without the name of its form.
var requirements = map[string]map[verdict.Requirement]Message{
	project.Name: projectRequirements,
	hexmark.Exercise{}.Name(): {
		hexmark.WinX: {"Trova la vittoria di x", "Finds a win for x"}, hexmark.WinO: {"Trova la vittoria di o", "Finds a win for o"},
		hexmark.NoFalseWin: {"Non dichiara vittorie false", "Claims no false win"}, hexmark.Chain: {"Stampa una catena vera", "Prints a true chain"},
	},
	slipmark.Exercise{}.Name(): {
		slipmark.Read: {"Legge i cinque segni", "Reads five signs"}, slipmark.Print: {"Mostra i segni", "Prints the signs"},
		slipmark.Home: {"Conta le vittorie in casa", "Counts home wins"}, slipmark.Away: {"Conta le vittorie in trasferta", "Counts away wins"},
		slipmark.Draws: {"Conta i pareggi", "Counts draws"},
	},
	cellarmark.Exercise{}.Name(): {
		cellarmark.Load: {"Carica la lista", "Loads the list"}, cellarmark.Show: {"Mostra la lista", "Shows the list"},
		cellarmark.AddKnown: {"Somma a un vino presente", "Adds to a known wine"}, cellarmark.AddNew: {"Aggiunge un vino nuovo", "Adds a new wine"},
		cellarmark.ShowResult: {"Mostra la nuova lista", "Shows the new list"}, cellarmark.Save: {"Salva la lista", "Saves the list"},
		cellarmark.Validate: {"Controlla i dati letti", "Validates what it reads"},
	},
	seamark.Exercise{}.Name(): {
		seamark.Load: {"Carica il campo", "Loads the board"}, seamark.Show: {"Mostra il campo", "Shows the board"},
		seamark.Water: {"Acqua", "Water"}, seamark.Hit: {"Colpito", "Hit"}, seamark.Repeat: {"Colpo già sparato", "Repeated hit"}, seamark.Sunk: {"Affondata", "Sunk"},
		seamark.Validate: {"Controlla le coordinate", "Validates the coordinates"}, seamark.Save: {"Salva il campo", "Saves the board"},
	},
}

// Requirement words one of an exercise's. Those of a teacher's own exercise are their own titles.
func (l Language) Requirement(exercise string, requirement verdict.Requirement) string {
	exercise, _, _ = strings.Cut(exercise, "-")
	return cmp.Or(l.T(requirements[exercise][requirement]), string(requirement))
}

var (
	needsGCC    = Message{"Installa %s (su Windows è in MinGW e in Code::Blocks), oppure indica dov'è", "Install %s (on Windows it comes with MinGW and Code::Blocks), or say where it is"}
	needsOthers = map[string]Message{
		programming.Java.Tool():   {"Installa un JDK (per esempio Temurin, o default-jdk su Linux), oppure indica dov'è %s", "Install a JDK (Temurin for example, or default-jdk on Linux), or say where %s is"},
		programming.Python.Tool(): {"Installa Python, oppure indica dov'è %s", "Install Python, or say where %s is"},
		programming.CSharp.Tool(): {"Installa un compilatore C# (su Linux mono-mcs), oppure indica dov'è %s", "Install a C# compiler (mono-mcs on Linux), or say where %s is"},
	}
	allMet = Message{"Soddisfa tutti i requisiti", "It meets every requirement"}
)

func (l Language) install(tool string) string { return l.T(cmp.Or(needsOthers[tool], needsGCC), tool) }

// Summary is one line on why a hand-in has its outcome.
func (l Language) Summary(v verdict.Verdict) string {
	switch {
	case v.Outcome == verdict.Correct:
		return l.T(allMet)
	case v.Outcome == verdict.NoCompiler:
		return l.install(v.Detail)
	case v.Outcome == verdict.DoesNotCompile:
		return v.Detail
	case v.Detail != "":
		return l.Finding(v.Reason) + ": " + v.Detail
	}
	return l.Finding(cmp.Or(v.Mistake, v.Reason, verdict.CannotRead))
}

var troubles = map[build.Step]Message{
	build.CannotCompile:   {"%s non compila nemmeno un programma corretto", "%s does not compile even a correct program"},
	build.CannotRun:       {"i programmi compilati con %s non partono: forse li blocca un antivirus", "programs built with %s do not start: an antivirus may be blocking them"},
	build.CannotBeTypedTo: {"i programmi compilati con %s non ricevono ciò che si scrive", "programs built with %s do not get what is typed"},
	build.CannotUseFiles:  {"i programmi compilati con %s non riescono a usare i file", "programs built with %s cannot use files"},
	build.NoScratch:       {"%s non può scrivere nella cartella temporanea", "%s cannot write in the temporary folder"},
	build.Interrupted:     {"la prova di %s è stata interrotta", "the trial of %s was interrupted"},
}

// Trouble says what is wrong with this PC.
func (l Language) Trouble(t build.Trouble) string {
	what := l.install(t.Language.Tool())
	if t.Step != build.Missing {
		what = l.T(troubles[t.Step], t.Language.Tool())
	}
	if detail, _, _ := strings.Cut(strings.TrimSpace(t.Detail), "\n"); detail != "" {
		what += " (" + detail + ")"
	}
	return l.T(Message{"Su questo PC i programmi in %s non si possono correggere: %s.", "Programs in %s cannot be marked on this PC: %s."}, t.Language.Title(), what)
}

var whichItem = map[converse.Action]Message{
	converse.Load: {"Quale voce del menu carica il file?", "Which item of the menu loads the file?"},
	converse.Show: {"Quale voce del menu mostra i dati?", "Which item of the menu shows the data?"},
	converse.Move: {"Con quale voce del menu si inserisce un colpo, una consegna o una schedina?", "Which item of the menu takes a shot, a delivery or a slip?"},
	converse.Save: {"Quale voce del menu salva?", "Which item of the menu saves?"},
}

// Question words what the marker asks the teacher. Its Quote goes below.
func (l Language) Question(q verdict.Question) string {
	switch q.Topic {
	case verdict.WhichItem:
		return l.T(whichItem[q.Action()])
	case verdict.IsItRight:
		return l.T(Message{"Va bene anche questa risposta? Vale per tutti quelli che l'hanno data.", "Will this answer do? It holds for all who gave it."})
	case verdict.WhatToType:
		return l.T(Message{"Che cosa chiede qui il programma?", "What is the program asking for here?"})
	}
	return l.T(Message{"Che cosa vuol dire qui il programma?", "What does the program mean here?"})
}

var meanings = map[verdict.Meaning]Message{
	verdict.Water: {"Acqua", "Water"}, verdict.Hit: {"Colpito", "Hit"}, verdict.Sunk: {"Affondata", "Sunk"}, verdict.AlreadyHit: {"Colpo già sparato", "Already hit"},
	verdict.Right: {"Va bene", "It will do"}, verdict.NotRight: {"È sbagliata", "It is wrong"},
	verdict.Won: {"Ha vinto", "Has won"}, verdict.NotWon: {"Non ha vinto", "Has not won"},
	verdict.WantsMove: {"I dati dell'esercizio", "The exercise's data"}, verdict.WantsFile: {"Il nome del file", "The file's name"}, verdict.WantsEnter: {"Solo Invio", "Just Enter"},
}

// Meaning words an answer to a question.
func (l Language) Meaning(m verdict.Meaning) string { return l.T(meanings[m]) }
