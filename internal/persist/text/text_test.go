package text_test

import (
	"errors"
	"slices"
	"testing"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

func TestLiteralBytesReadAndAreWrittenBack(t *testing.T) {
	for data, style := range map[string]text.Style{
		"\xc3\xa8\xe2\x82\xac\na":                   {Encoding: text.UTF8, Newline: "\n"},
		"\xef\xbb\xbf\xc3\xa8\xe2\x82\xac\r\na":     {Encoding: text.UTF8, BOM: true, Newline: "\r\n"},
		"\xe8\x80\ra":                               {Encoding: text.Windows1252, Newline: "\r"},
		"\xff\xfe\xe8\x00\xac\x20\r\x00\n\x00a\x00": {Encoding: text.UTF16LE, BOM: true, Newline: "\r\n"},
		"\xfe\xff\x00\xe8\x20\xac\x00\n\x00a":       {Encoding: text.UTF16BE, BOM: true, Newline: "\n"},
		"\xe8\x00\xac\x20\n\x00a\x00":               {Encoding: text.UTF16LE, Newline: "\n"},
		"\x00\xe8\x20\xac\x00\n\x00a":               {Encoding: text.UTF16BE, Newline: "\n"},
	} {
		decoded, err := text.Decode([]byte(data))
		if err != nil || decoded.Content != "è€\na" || decoded.Style != style || !decoded.Warnings.Empty() {
			t.Errorf("%q: %+v, %v", data, decoded, err)
		}
		if back, fits := style.Encode("è€\na"); !fits || string(back) != data {
			t.Errorf("%+v writes %q", style, back)
		}
	}
}

func TestTwoEncodingsInOneFileAreBothRead(t *testing.T) {
	decoded, _ := text.Decode([]byte("Ros\xc3\xa9\nSat\xe8n\n\x1a"))
	if warnings := decoded.Warnings; decoded.Content != "Rosé\nSatèn\n" || !errors.Is(warnings, problem.MixedEncoding) || warnings.Problems[0].Line != 2 {
		t.Errorf("%+v", decoded)
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for data, want := range map[string]error{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": problem.Binary, "%PDF-1.7\n": problem.Binary, "\x01\x02\x03\x04\x05": problem.Binary, "\x1b[31mx\x1b[0m": nil, "": nil,
	} {
		if _, err := text.Decode([]byte(data)); !errors.Is(err, want) {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func TestACharacterThatDoesNotFitIsReported(t *testing.T) {
	if _, fits := (text.Style{Encoding: text.Windows1252}).Encode("Fetească"); fits {
		t.Error("Windows-1252 has no ă")
	}
}

func TestLinesKeepTheirNumbersAndColumns(t *testing.T) {
	lines := slices.Collect(text.Text{Content: "\n\u00a0a\u200bb \n \t\nc\td"}.Lines())
	if want := []text.Line{{Number: 2, Text: " a b"}, {Number: 4, Text: "c\td"}}; !slices.Equal(lines, want) {
		t.Errorf("%+v", lines)
	}
}
