package cellar

// Field is one thing that is known about a wine: a column of the cellar.
type Field uint32

// To add a plain column, name it here and describe it in columns below. The readers,
// the table, the editor, the search and the exports all follow from that.
// The optional details come first, so that they can index Details.
const (
	Producer Field = iota
	Vintage
	Type
	Region
	Size
	Price
	Cost
	Shelf
	DrinkFrom
	DrinkTo
	MinStock
	Notes
	Name
	Bottles
	FieldCount
	DetailCount = Name
)

// ToBuy is worked out and not stored. The owner's columns are numbered after it.
const (
	ToBuy    = FieldCount
	firstOwn = ToBuy + 1
)

// Own is one of the owner's columns, by its place in Wine.Other.
func Own(index int) Field { return firstOwn + Field(index) }

// IsOwn reports whether the field is one of the owner's columns, and which.
func (f Field) IsOwn() (index int, is bool) { return int(f) - int(firstOwn), f >= firstOwn }

// Content is the sort of value that a column holds.
type Content uint8

// The contents. Prose is text that may run over several lines.
const (
	Words Content = iota
	Prose
	Year
	Volume
	Amount
	Quantity
)

// Scope is what a column says something about.
type Scope uint8

// Identity tells wines of one name apart. Description holds for all the bottles
// of a wine, and Lot only for those of one row.
const (
	Lot Scope = iota
	Description
	Identity
)

// Column is all that there is to say about a field.
type Column struct {
	// Key names the column in JSON and on the command line.
	Key string
	// Italian is the heading that files are saved with; both are shown to people.
	Italian, English string
	// Aliases are other headings that mean the same in a file, the likeliest first.
	Aliases []string
	Content Content
	Scope   Scope
	// Example is a valid value, with a decimal comma.
	Example   string
	Chartable bool
}

var columns = [firstOwn + 1]Column{
	firstOwn: {Content: Words},
	ToBuy:    {Key: "to_buy", Italian: "Da comprare", English: "To buy", Content: Quantity},
	Name: {
		Key: "name", Italian: "Vino", English: "Wine",
		Aliases: []string{"nome vino", "nome del vino", "wine name", "nome", "name", "vini", "wines", "etichetta", "label",
			"prodotto", "product", "articolo", "item", "denominazione", "descrizione"},
	},
	Bottles: {
		Key: "bottles", Italian: "Bottiglie", English: "Bottles", Content: Quantity,
		Aliases: []string{"user cellar count", "numero bottiglie", "numero di bottiglie", "n bottiglie", "nr bottiglie",
			"num bottiglie", "number of bottles", "bottle count", "quantita", "quantity", "qta", "qty", "giacenza", "stock",
			"pezzi", "bott", "bt", "count", "scorta", "disponibilita", "numero"},
	},
	Producer: {
		Key: "producer", Italian: "Produttore", English: "Producer", Scope: Identity,
		Aliases: []string{"winery", "azienda", "cantina"},
	},
	Vintage: {
		Key: "vintage", Italian: "Annata", English: "Vintage", Content: Year, Scope: Identity, Example: "2016", Chartable: true,
		Aliases: []string{"anno", "year"},
	},
	Type: {
		Key: "type", Italian: "Tipo", English: "Type", Scope: Description, Chartable: true,
		Aliases: []string{"wine type", "tipologia", "colore", "colour", "color"},
	},
	Region: {
		Key: "region", Italian: "Regione", English: "Region", Scope: Description, Chartable: true,
		Aliases: []string{"zona"},
	},
	Size: {
		Key: "size", Italian: "Formato", English: "Size", Content: Volume, Scope: Identity, Example: "0,75 l",
		Aliases: []string{"bottle size", "capacita", "format", "format cl", "formato cl", "format ml", "formato ml"},
	},
	Price: {
		Key: "price", Italian: "Prezzo", English: "Price", Content: Amount, Example: "12,50",
		Aliases: []string{"prezzo unitario", "unit price", "prezzo di vendita", "prezzo vendita", "selling price", "sale price", "retail price"},
	},
	Cost: {
		Key: "cost", Italian: "Costo", English: "Cost", Content: Amount, Example: "9,80",
		Aliases: []string{"bottle cost", "purchase price", "average purchase price", "prezzo di acquisto", "prezzo d'acquisto",
			"prezzo acquisto", "costo unitario", "unit cost"},
	},
	Shelf: {
		Key: "shelf", Italian: "Scaffale", English: "Shelf",
		Aliases: []string{"posizione", "location", "bin", "ripiano"},
	},
	DrinkFrom: {
		Key: "drink_from", Italian: "Bere dal", English: "Drink from", Content: Year, Scope: Description, Example: "2026-2035",
		Aliases: []string{"begin consume", "da bere dal", "drink window", "drinking window", "finestra di beva",
			"da bere", "quando bere", "quando berlo", "beva", "to drink", "when to drink"},
	},
	DrinkTo: {
		Key: "drink_to", Italian: "Bere entro", English: "Drink by", Content: Year, Scope: Description, Example: "2035",
		Aliases: []string{"drink to", "end consume", "da bere entro"},
	},
	MinStock: {
		Key: "min_stock", Italian: "Scorta minima", English: "Minimum stock", Content: Quantity, Example: "3",
		Aliases: []string{"min stock", "minimo"},
	},
	Notes: {
		Key: "notes", Italian: "Note", English: "Notes", Content: Prose,
		Aliases: []string{"commento", "comment"},
	},
}

// Column describes the field.
func (f Field) Column() Column { return *f.column() }

func (f Field) column() *Column { return &columns[min(f, firstOwn)] }

// Numeric reports whether the field holds a number.
func (f Field) Numeric() bool { return f.column().Content != Words && f.column().Content != Prose }

// AllFields lists the fields in the order in which they are shown.
func AllFields() []Field {
	fields := []Field{Name, Bottles}
	for field := range DetailCount {
		fields = append(fields, field)
	}
	return fields
}

// Identifying lists the details that tell wines of one name apart.
var Identifying = func() (fields []Field) {
	for field := range DetailCount {
		if columns[field].Scope == Identity {
			fields = append(fields, field)
		}
	}
	return fields
}()
