package cc

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// namesByHeader lists what Visual Studio's headers tend to bring along. It is not bits/stdc++.h,
// whose std::stack would clash with a student's own class stack.
var namesByHeader = map[string]string{
	"algorithm": "sort stable_sort find find_if reverse shuffle random_shuffle count count_if fill copy remove remove_if " +
		"min max min_element max_element transform unique replace any_of all_of none_of",
	"array":         "array",
	"cassert":       "assert",
	"cctype":        "isdigit isalpha isalnum isspace toupper tolower",
	"cfloat":        "DBL_MAX FLT_MAX",
	"chrono":        "chrono",
	"climits":       "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX CHAR_BIT",
	"cmath":         "sqrt pow floor ceil round fabs log log2 log10 exp",
	"cstddef":       "NULL size_t",
	"cstdint":       "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
	"cstdio":        "printf fprintf sprintf snprintf scanf sscanf fscanf fopen FILE getchar",
	"cstdlib":       "rand srand exit atoi atof system malloc free abs RAND_MAX EXIT_FAILURE EXIT_SUCCESS",
	"cstring":       "strlen strcpy strncpy strcmp strcat strtok memset memcpy",
	"ctime":         "time clock time_t clock_t CLOCKS_PER_SEC",
	"deque":         "deque",
	"list":          "list",
	"map":           "map multimap",
	"queue":         "queue priority_queue",
	"set":           "set multiset",
	"stack":         "stack",
	"thread":        "this_thread",
	"unordered_map": "unordered_map",
	"unordered_set": "unordered_set",
	"fstream":       "ifstream ofstream fstream",
	"functional":    "function",
	"iomanip":       "setw setfill setprecision",
	"iostream":      "cout cin cerr endl",
	"limits":        "numeric_limits",
	"memory":        "unique_ptr shared_ptr make_unique make_shared",
	"numeric":       "iota accumulate",
	"random":        "mt19937 random_device default_random_engine uniform_int_distribution",
	"sstream":       "stringstream istringstream ostringstream",
	"stdexcept":     "runtime_error out_of_range invalid_argument logic_error underflow_error overflow_error length_error",
	"string":        "string to_string stoi getline",
	"tuple":         "tuple make_tuple tie",
	"utility":       "pair make_pair",
	"vector":        "vector",
}

var cHeaders = strings.Fields("assert.h ctype.h float.h limits.h math.h memory.h random.h stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h")

func isStandardHeader(name string) bool {
	name = strings.ToLower(name)
	return namesByHeader[name] != "" || slices.Contains(cHeaders, name)
}

// unknownName matches how g++ and clang++ complain of a name whose header is missing.
var unknownName = regexp.MustCompile(`(?m)error: (?:` +
	`'(\w+)' (?:was not declared|is not a member of 'std|has not been declared|does not name a|in namespace 'std' does not name|is not a class)|` +
	`'std::(\w+)' has not been declared|` +
	`'(\w+)' undeclared|` +
	`there are no arguments to '(\w+)'|` +
	`no matching function for call to '(\w+)\([^)]|` +
	`(?:variable|aggregate|field) '(?:const )?std::(\w+).* incomplete type|` +
	`(?:invalid use of incomplete type '(?:\w+ )?|implicit instantiation of undefined template ')std::(?:__\w+::)?(?:basic_)?(\w+)|` +
	`(?:use of undeclared identifier|no member named|no template named|no type named|unknown type name) '(\w+)')`)

var (
	needsNamespace = regexp.MustCompile(`error: .*'(\w+)'.*; did you mean 'std::\w+'`)
	usingNamespace = regexp.MustCompile(`\busing\s+namespace\s+std\b`)
)

const earlyNamespace = "namespace std {}\nusing namespace std;\n"

// supplyHeaders adds the standard headers whose names the compiler did not know.
func (b *builder) supplyHeaders(p *plan, log string) bool {
	var unknown []string
	for _, match := range unknownName.FindAllStringSubmatch(needsNamespace.ReplaceAllString(log, ""), -1) {
		unknown = append(unknown, strings.Join(match[1:], "")) // only one group has matched
	}
	supplied, known := false, namesByHeader
	if p.isAllC() {
		known = namesByCHeader()
	}
	for _, header := range slices.Sorted(maps.Keys(known)) {
		names := strings.Fields(known[header])
		needed := slices.IndexFunc(names, func(name string) bool { return slices.Contains(unknown, name) })
		if needed >= 0 && !slices.Contains(p.headers, header) && !b.definesType(p, names[needed]) {
			p.headers = append(p.headers, header)
			p.forgive("It uses %s without including <%s> first.", names[needed], header)
			supplied = true
		}
	}
	return supplied
}

// definesType reports whether the program has a class of its own with a name, such as stack.
func (b *builder) definesType(p *plan, name string) bool {
	definition := regexp.MustCompile(`\b(class|struct)\s+` + name + `\s*[:{]`)
	return slices.ContainsFunc(b.reach(p.units...), func(file string) bool { return definition.Match(b.source(file).code) })
}

// supplyNamespace is for a template that stands above the program's "using namespace std".
// Visual Studio reads a template only where it is used, and so never notices.
func (b *builder) supplyNamespace(p *plan, log string) bool {
	match := needsNamespace.FindStringSubmatch(log)
	hasUsing := slices.ContainsFunc(b.reach(p.units...), func(name string) bool { return usingNamespace.Match(b.source(name).code) })
	if match == nil || !hasUsing || strings.Contains(p.prelude, earlyNamespace) {
		return false
	}
	p.prelude += earlyNamespace
	p.forgive("It uses %s before \"using namespace std\".", match[1])
	return true
}
