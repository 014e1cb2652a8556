package forms

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// The fields of both searches. AfterField is the cursor of a later page.
const (
	WordsField = "q"
	AfterField = "after"
)

// The fields of a search for games. They name players by ID.
const (
	PlayerField = "player"
	WinnerField = "winner"
	// FinisherField, repeated, finds the games that count for all of them.
	FinisherField = "finisher"
	// AheadField and BehindField go together.
	AheadField  = "ahead"
	BehindField = "behind"
	// GameIDField, repeated, lists just those games.
	GameIDField = "game"
	YearField   = "year"
	StateField  = "state"
)

// The fields of a search for hands, which also takes PartnerField. They name players by name.
const (
	BidderField   = "bidder"
	DefenderField = "defender"
	// SideField can be given twice, for two partners whichever of them bid.
	SideField = "side"
	BidField  = "bid"
	MadeField = "made"
	// DealTricksField and DealPlayersField give the size of the deal.
	DealTricksField  = "tricks"
	DealPlayersField = "players"
)

// The names of two players to compare.
const (
	FirstField  = "a"
	SecondField = "b"
)

// DecodeSearch reads a search for games, but not its period.
func DecodeSearch(query url.Values, players []tables.Player, seasons []history.Season) history.Search {
	search := history.Search{
		Words:  history.ParseWords(query.Get(WordsField), players, seasons),
		Player: ParseID(query.Get(PlayerField)), Winner: ParseID(query.Get(WinnerField)),
		IDs: query[GameIDField], Year: query.Get(YearField), State: query.Get(StateField),
	}
	finishers := query[FinisherField]
	if query.Has(AheadField) {
		finishers, search.InOrder = []string{query.Get(AheadField), query.Get(BehindField)}, true
	}
	for _, finisher := range finishers {
		search.Finishers = append(search.Finishers, ParseID(finisher))
	}
	return search
}

// DecodePlayers finds players by name, and gives 0 for an empty one. It refuses a name that is unknown, or given twice.
func DecodePlayers(players []tables.Player, names ...string) ([]int64, error) {
	ids := make([]int64, len(names))
	named := map[int64]bool{}
	for i, name := range names {
		if name = tables.Tidy(name); name == "" {
			continue
		}
		player, found := history.PlayerNamed(name, players)
		switch {
		case !found:
			return nil, refusal.Error{Code: history.NobodyNamed, Text: name}
		case named[player]:
			return nil, refusal.Error{Code: history.SamePersonTwice, Text: name}
		}
		ids[i], named[player] = player, true
	}
	return ids, nil
}

// DecodeHandSearch reads a search for hands, but not its period. The error is a refusal.
func DecodeHandSearch(query url.Values, players []tables.Player, seasons []history.Season) (*history.HandSearch, error) {
	roles, rolesErr := DecodePlayers(players, query.Get(BidderField), query.Get(PartnerField), query.Get(DefenderField))
	side, sideErr := DecodePlayers(players, query[SideField]...)
	bid, bidErr := decodeBidSearch(query.Get(BidField))
	made, madeErr := decodeMade(query.Get(MadeField))
	tricks, tricksErr := dealNumber(query.Get(DealTricksField))
	dealtIn, dealtInErr := dealNumber(query.Get(DealPlayersField))
	if err := cmp.Or(rolesErr, sideErr, bidErr, madeErr, tricksErr, dealtInErr); err != nil {
		return nil, err
	}
	search := &history.HandSearch{Bidder: roles[0], Partner: roles[1], Defender: roles[2], Bid: bid, Made: made}
	search.Side = slices.DeleteFunc(side, func(player int64) bool { return player == 0 })
	search.Deal.Tricks, search.Deal.Players = tricks, dealtIn
	search.Words = history.ParseWords(query.Get(WordsField), players, seasons)
	return search, nil
}

func decodeBidSearch(typed string) (history.Bid, error) {
	bid, valid := history.ParseBid(tables.Fold(typed))
	if !valid {
		return bid, refusal.Error{Code: history.NoSuchBid, Text: typed}
	}
	return bid, nil
}

func decodeMade(typed string) (made *bool, err error) {
	switch strings.ToLower(typed) {
	case "":
	case "true":
		made = new(true)
	case "false":
		made = new(false)
	default:
		err = refusal.Error{Code: history.NotMadeOrFailed, Text: typed}
	}
	return made, err
}

// dealNumber takes any number past the largest deal for one that no deal has.
func dealNumber(typed string) (int16, error) {
	if typed == "" {
		return 0, nil
	}
	number, err := Number(typed)
	return int16(min(max(number, -1), limits.Tricks+1)), err
}
