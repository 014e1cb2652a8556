package history

import "amerikaner/internal/refusal"

// The reasons for refusing a season.
const (
	SeasonNameMissing refusal.Code = "season_name_missing"
	FirstDayMissing   refusal.Code = "first_day_missing"
	EndsBeforeStart   refusal.Code = "ends_before_start"
	BadRanking        refusal.Code = "bad_ranking"
	TooManySeasons    refusal.Code = "too_many_seasons"
)

// The reasons for refusing a game of which only the totals are known.
const (
	NoTotal         refusal.Code = "no_total"
	TotalWithNoName refusal.Code = "total_with_no_name"
	ResultIsThere   refusal.Code = "result_is_there"
	ResultIsInBin   refusal.Code = "result_is_in_bin"
	ResultIsAhead   refusal.Code = "result_is_ahead"
)

// The reasons why a search makes no sense.
const (
	NobodyNamed     refusal.Code = "nobody_named"
	SamePersonTwice refusal.Code = "same_person_twice"
	NoSuchBid       refusal.Code = "no_such_bid"
	NotMadeOrFailed refusal.Code = "not_made_or_failed"
	NoSuchPeriod    refusal.Code = "no_such_period"
)
