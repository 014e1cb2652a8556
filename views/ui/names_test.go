package ui

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

func TestShortNamesAreWhatPeopleWouldWrite(t *testing.T) {
	for _, c := range []struct {
		columns     int
		names, want string
	}{
		{4, "Ingebjørg,Ingeborg,Kristoffer,Kristine", "Ingebjørg,Ingeborg,Kristoffer,Kristine"},
		{6, "Ingebjørg,Ingeborg,Kristoffer,Kristine", "Ingebj.,Ingebo.,Kristof.,Kristi."},
		{4, "Anne Margrethe,Ola", "Anne,Ola"},
		{4, "Anne Margrethe,Anne", "Anne Mar.,Anne"},
		{6, "Bestemor Ragnhild,Bestemor Randi", "B. Rag.,B. Ran."},
		{6, "Anne-Margrethe,Anne", "A. Mar.,Anne"},
		{6, "Kristoffer,Kristine,Kristin,Karoline,Katrine", "Kristof.,Kr…ine,Kristin,Karol.,Katrine"},
		{6, "Christine,Christian,Caroline", "Ch…ine,Ch…ian,Carol."},
		{6, "Kari Hansen,Kari Hanssen,Kari Haugen", "K…nse,K…nss,K. Hau."},
		{6, "Alexander,Alexandra,Aleksander", "Alex…r,Al…dra,Aleks."},
		{6, "Anne-Mari,Anne Marit", "A. Mari,An…rit"},
		{4, "Kristian Andersen,Kristine Andersen,Kristiane Andersen", "Kristian,Kristine,Kristiane"},
		{6, "Kristian Andersen,Kristine Andersen,Kristiane Andersen", "Kr…ian,Kr…ine,Kr…ane"},
		{4, "Kari Hansen Lie,Kari Hansen Bø,Knut Hansen Bø", "Kari…Lie,Kari…Bø,Knut"},
		{6, "Kristian,Kristine", "Kr…ian,Kr…ine"},
		{6, "Christoffersen,Christoffersøn", "C…sen,C…søn"},
		{6, "👨‍👩‍👧 familien på hytta,Ola", "👨‍👩‍👧.,Ola"},
	} {
		if got := strings.Join(ShortNames(strings.Split(c.names, ","), RoomIn(c.columns)), ","); got != c.want {
			t.Errorf("%s in %d columns: got %s, want %s", c.names, c.columns, got, c.want)
		}
	}
}

func TestShortNamesAlwaysFitAndDiffer(t *testing.T) {
	// Few parts make for names that are much alike.
	parts := rapid.SampledFrom([]string{"Inge", "b", "jørg", "org", "Wm", " ", "-", ".", "e\u0301", "李", "i", "2"})
	name := rapid.Custom(func(t *rapid.T) string { return "K" + strings.Join(rapid.SliceOfN(parts, 0, 7).Draw(t, "parts"), "") })
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(name, 2, 12, strings.ToLower).Draw(t, "names")
		room := RoomIn(rapid.IntRange(2, 8).Draw(t, "columns"))
		labels := ShortNames(names, room)
		for i, label := range labels {
			if widthOf(label) > room || !utf8.ValidString(label) || !strings.HasPrefix(label, "K") || slices.Index(labels, label) != i {
				t.Fatalf("%q became %q", names, labels)
			}
		}
	})
}

func TestAnInitialIsOneWholeLetter(t *testing.T) {
	for name, want := range map[string]string{"åse": "Å", "e\u0301va": "E\u0301", "👨‍👩‍👧 oss": "👨‍👩‍👧", "": ""} {
		if got := Initial(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
