package converse

import "tavoliere/internal/marking/words"

// Topic is an exercise's own words, which complete the ones below.
type Topic struct {
	// Always is phrases that make a menu's item the move whatever else it says, as "carica una consegna" does.
	// Verbs and Hints do so unless another action's come first.
	Always, Verbs, Hints words.List
	// Values is the words of a prompt for part of a move, and Details of one for something that does not matter.
	Values, Details words.List
	// Data is the words of our own files, which are never a menu's.
	Data words.List
}

// What a menu's item does is told by the first of these tables that has any of its words.
var (
	decisivePhrases = words.Table[Action]{
		{Meaning: Quit, Phrases: words.ListOf("senza salv*, without sav*")},
		{Meaning: Load, Phrases: words.ListOf("da file, dal file, da un file, from file, from a file")},
		{Meaning: Save, Phrases: words.ListOf("su file, sul file, su un file, nel file, su disco, to file, e salva, salvando, and save, aggiorna file, aggiorna il file")},
	}
	verbs = words.Table[Action]{
		{Meaning: Load, Phrases: words.ListOf("caric*, ricaric*, legg*, lettura, apri*, import*, load*, read*, open*")},
		{Meaning: Show, Phrases: words.ListOf("visual*, mostr*, stamp*, vedi, veder*, guard*, disegn*, elenca*, show*, print*, display*, view*")},
		{Meaning: Save, Phrases: words.ListOf("salv*, scriv*, memorizz*, esport*, save, write, store")},
		{Meaning: Quit, Phrases: words.ListOf("esci, usci*, fine, finire, termin*, chiud*, abbandon*, basta, quit, exit, end, stop")},
	}
	hints = words.Table[Action]{
		{Meaning: Load, Phrases: words.ListOf("acquisi*")},
		{Meaning: Show, Phrases: words.ListOf("elenco, lista, inventario, giacenz*, situazione, riepilogo, statistich*, risultati, conteggi*, conta, calcol*, list")},
	}
)

// The words of prompts.
var (
	menuWords = words.ListOf("menu, men, scelta, scegli*, opzion*, comand*, selezion*, choice, choose, option*, command*")

	keyWords    = words.ListOf("invio, enter, return, un tasto, qualsiasi tasto, any key, a key")
	pressWords  = words.ListOf("prem*, press*, batt*, hit, schiacci*")
	onwardWords = words.ListOf("continu*, torn*, prosegu*, avanti, inizi*, cominci*, usci*, chiud*, termin*, exit, close, start, go")
	typingWords = words.ListOf("inseri*, digit*, scriv*, scegli*, immett*, type, e prem*, poi prem*, and press, then press")

	fileWords   = words.ListOf("file*, percorso, path, archivio, txt, salva con, salva come, salva in, salva su, salvare come, dove salv*, che nome, quale nome, save as")
	outputWords = words.ListOf("salv*, output, uscita, destinaz*, nuovo file, aggiornat*, save, scrivere")
	// doneWords tell "File caricato" from a request for a file.
	doneWords = words.ListOf("caricat*, salvato, salvata, salvati, letto, letti, letta, successo, completat*, effettuat*, eseguit*, fatto, ok, loaded, saved, done")

	againWords     = words.ListOf("altro, altra, altri, altre, ancora, di nuovo, ripet*, riprov*, rigioc*, again, another, more")
	carryOnWords   = words.ListOf("continu*, prosegu*, operazion*, menu, men")
	agreementWords = words.ListOf("salv*, save, sovrascr*, overwrite, conferm*, confirm, sicur*, sure, corrett*, caric*, load, visualizz*, veder*, mostr*, stamp*, aggiungerl*, inserirl*, add it")
	leavingWords   = words.ListOf("usci*, esci, termin*, fin*, smett*, chiud*, conclud*, ferm*, torn*, menu, men, annull*, quit, exit, stop, end")

	howManyWords = words.ListOf(`quante consegne, numero di consegne, numero consegne, numero delle consegne, quanti colpi, quanti tiri, numero di colpi,
		quante schedine, quanti vini vuoi, quanti vini sono stati, quanti vini da, how many deliveries, how many shots`)
	emptyLineWords = words.ListOf("invio, vuot*, enter, empty")
)
