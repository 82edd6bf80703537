package i18n

import "tavoliere/internal/marking/likeness"

// What is said of hand-ins that are alike. None of it says who wrote what.
var (
	HelpHandIns   = Message{"Le consegne di una classe", "A class's hand-ins"}
	HelpCompare   = Message{"Indica le consegne che si somigliano in modo insolito", "Point out the hand-ins that are unusually alike"}
	HelpEveryPair = Message{"tutte le coppie", "every pair"}
	HelpGiven     = Message{"un sorgente dato dall'insegnante, che non conta; si può ripetere", "a source that the teacher handed out, which does not count; may be repeated"}
	HelpEarlier   = Message{"le consegne di un altro anno, da confrontare con queste", "another year's hand-ins, to compare with these"}

	AlikeNone    = Message{"Consegne confrontate: %d. Nessuna coppia si somiglia in modo insolito.", "Hand-ins compared: %d. No pair is unusually alike."}
	AlikeCaution = Message{"Una somiglianza è un indizio da guardare, non una prova.", "A likeness is something to look at, not proof."}
	AlikeEarlier = Message{"%s (altro anno)", "%s (earlier year)"}
	AlikeLeftOut = Message{"%s: nessun sorgente da confrontare", "%s: no source to compare"}
	AlikeLines   = Message{"%s, righe %d–%d", "%s, lines %d–%d"}
	AlikeMore    = Message{"… e altro ancora (%d)", "… and %d more"}
)

// RareThing words something that two hand-ins have and few others do.
func (l Language) RareThing(rare likeness.Rare) string {
	return l.T([...]Message{
		likeness.WrongAnswer: {"la stessa risposta sbagliata: %s", "the same wrong answer: %s"},
		likeness.Comment:     {"lo stesso commento: %s", "the same comment: %s"},
		likeness.Message:     {"lo stesso messaggio: %s", "the same message: %s"},
		likeness.Name:        {"lo stesso nome: %s", "the same name: %s"},
	}[rare.Kind], rare.Text)
}
