package game

// MonthNames has the months in order and in lower case: the Norwegian name, and then the English one if it differs.
var MonthNames = [12][]string{
	{"januar", "january"}, {"februar", "february"}, {"mars", "march"}, {"april"}, {"mai", "may"}, {"juni", "june"},
	{"juli", "july"}, {"august"}, {"september"}, {"oktober", "october"}, {"november"}, {"desember", "december"},
}
