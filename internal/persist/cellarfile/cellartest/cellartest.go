// Package cellartest makes the large cellar that the benchmarks share.
package cellartest

import "fmt"

// Table is a CSV file of different wines, in no order, with six columns.
func Table(wines int) []byte {
	data := []byte("Vino;Bottiglie;Produttore;Annata;Regione;Prezzo\n")
	for i := range wines {
		data = fmt.Appendf(data, "Rosé %d;%d;Cascina %d;%d;Piemonte;%d,50\n", i*7919%wines, i%24, i%977, 1990+i%30, i%90)
	}
	return data
}
