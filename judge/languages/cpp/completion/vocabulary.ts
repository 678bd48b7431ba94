/** The parts of the language and its library that solutions use. */

const words = (text: string): string[] => text.trim().split(/\s+/);

export const KEYWORDS = words(`
  auto bool break case catch char class const constexpr continue decltype default delete do double else
  enum false float for friend if inline int long mutable namespace new nullptr operator private public
  return short signed sizeof static static_cast struct switch template this throw true try typedef
  typename unsigned using void while`);

const RANGE = 'begin end size empty swap';
const REVERSIBLE = `${RANGE} rbegin rend`;
const SEQUENCE = `${REVERSIBLE} front back clear insert erase assign resize push_back pop_back`;
const LOOKUP = 'clear insert emplace erase find count contains equal_range extract merge';
const ORDERED = `${REVERSIBLE} ${LOOKUP} lower_bound upper_bound`;
const HASHED = `${RANGE} ${LOOKUP} reserve rehash max_load_factor`;
const KEYED = 'at try_emplace insert_or_assign';
const ADAPTOR = 'size empty swap push emplace pop';
const TWO_ENDED = `${SEQUENCE} emplace emplace_back emplace_front push_front pop_front`;
const SEARCHES = `length data at substr compare find rfind find_first_of find_last_of
  find_first_not_of find_last_not_of starts_with ends_with contains`;
const STREAM = 'str clear eof fail good';

export const MEMBERS: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    vector: `${SEQUENCE} at data emplace emplace_back reserve capacity shrink_to_fit`,
    deque: `${TWO_ENDED} at`,
    list: `${TWO_ENDED} splice merge remove remove_if reverse sort unique`,
    array: `${REVERSIBLE} front back at data fill`,
    span: 'begin end rbegin rend size empty front back data first last subspan',
    string: `${SEQUENCE} ${SEARCHES} append replace reserve c_str`,
    string_view: `${REVERSIBLE} ${SEARCHES} front back remove_prefix remove_suffix`,
    set: ORDERED,
    multiset: ORDERED,
    map: `${ORDERED} ${KEYED}`,
    multimap: ORDERED,
    unordered_set: HASHED,
    unordered_multiset: HASHED,
    unordered_map: `${HASHED} ${KEYED}`,
    tree: `${REVERSIBLE} clear insert erase find lower_bound upper_bound find_by_order order_of_key`,
    gp_hash_table: `${RANGE} clear insert erase find`,
    stack: `${ADAPTOR} top`,
    queue: `${ADAPTOR} front back`,
    priority_queue: `${ADAPTOR} top`,
    bitset: 'size count any all none set reset flip test to_string to_ulong to_ullong',
    pair: 'first second swap',
    optional: 'has_value value value_or reset emplace',
    istream: 'tie get getline ignore peek eof fail good clear',
    ostream: 'tie put write flush precision setf',
    stringstream: `${STREAM} get peek ignore put`,
    istringstream: `${STREAM} get peek ignore`,
    ostringstream: `${STREAM} put`,
    ListNode: 'val next',
    TreeNode: 'val left right',
    Node: 'val neighbors',
  }).map(([type, members]) => [type, words(members)]),
);

export const OBJECTS = new Map([
  ['cin', 'istream'],
  ['cout', 'ostream'],
  ['cerr', 'ostream'],
]);

export const TYPES = [
  ...Object.keys(MEMBERS),
  ...words(`
    tuple function complex greater less hash numeric_limits mt19937 mt19937_64 ios ranges views
    uniform_int_distribution uniform_real_distribution unique_ptr shared_ptr size_t int32_t int64_t
    uint32_t uint64_t __int128`),
];

const ALGORITHMS = words(`
  sort stable_sort partial_sort nth_element is_sorted reverse rotate shuffle unique remove remove_if
  replace fill fill_n copy copy_if transform for_each find find_if count count_if all_of any_of none_of
  equal mismatch search adjacent_find lower_bound upper_bound equal_range binary_search min max minmax
  clamp min_element max_element minmax_element next_permutation prev_permutation partition
  stable_partition partition_point merge inplace_merge includes set_union set_intersection
  set_difference make_heap push_heap pop_heap lexicographical_compare iota swap begin end size ssize
  next prev advance distance`);

export const FUNCTIONS: Record<string, string[]> = {
  algorithm: ALGORITHMS,
  numeric: words(
    `accumulate reduce partial_sum adjacent_difference inner_product gcd lcm midpoint`,
  ),
  cmath: words(`abs fabs sqrt sqrtl cbrt pow exp log log2 log10 floor ceil round llround hypot fmod
    sin cos tan asin acos atan atan2`),
  bit: words(`popcount countl_zero countr_zero bit_width bit_ceil bit_floor has_single_bit`),
  string:
    words(`to_string stoi stol stoll stoull stod getline format isalpha isdigit isalnum isspace
    islower isupper tolower toupper memset memcpy strlen strcmp`),
  utility:
    words(`make_pair make_tuple tie get move exchange back_inserter erase erase_if make_unique
    make_shared assert exit rand`),
  iostream:
    words(`cin cout cerr endl flush fixed setprecision setw setfill printf scanf puts getchar
    putchar freopen`),
  GCC: words(`__gcd __lg __builtin_popcount __builtin_popcountll __builtin_clz __builtin_clzll
    __builtin_ctz __builtin_ctzll __builtin_parity __builtin_add_overflow __builtin_mul_overflow`),
};

export const CONSTANTS = words(
  'INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX LLONG_MIN DBL_MAX nullopt',
);

/** What may follow `name::`, apart from `std`. */
export const SCOPES = new Map([
  ['ranges', ALGORITHMS],
  ['views', words('iota reverse filter transform take drop keys values zip split join')],
  ['ios', ['sync_with_stdio']],
  ['ios_base', ['sync_with_stdio']],
  ['string', ['npos']],
  ['numeric_limits', words('min max lowest infinity epsilon')],
]);
