/** What Python's errors mean, and the words that people bring to it from other languages. */
import type { Crashing, Rewritings } from '../../syntax/crashes/faults.ts';

const NEAR = String.raw`(\. Did you mean: '(?<near>\w+)')?`;

const SIZED: Rewritings = {
  'length size len Count': 'len($0)',
  'isEmpty is_empty empty': 'not $0',
  'includes contains has has_key containsKey': '$1 in $0',
};

const ADDING = 'push add push_back enqueue offer';

export const crashing: Crashing = {
  faults: [
    ['unknown-name', new RegExp(String.raw`^NameError: name '(?<name>\w+)' is not defined${NEAR}`)],
    ['unset', /^(UnboundLocal|Name)Error: cannot access \w+ variable '(?<name>\w+)'/],
    ['null', /^AttributeError: '(?<owner>None)Type' object has no attribute '(?<name>\w+)'/],
    ['null', /^TypeError: '(?<owner>None)Type' object .*(subscriptable|item assignment)/],
    ['null-operand', /^TypeError: .*\b(?<owner>None)Type\b/],
    [
      'unknown-member',
      new RegExp(
        String.raw`^AttributeError: .*?'(?<owner>[\w.]+)'.* has no attribute '(?<name>\w+)'${NEAR}`,
      ),
    ],
    ['empty', /^(Index|Key|Value)Error: .*\bempty\b/],
    // This is how heapq says it.
    ['empty', /^IndexError: index out of range/],
    ['index', /^IndexError/],
    ['key', /^KeyError: (?<at>.*)/],
    ['zero', /^ZeroDivisionError/],
    ['overflow', /^RecursionError/],
    ['arguments', /^TypeError: \S*?(?<name>\w+)\(\) (takes|missing) .*positional/],
    ['not-callable', /^TypeError: .* is not callable/],
    ['index-type', /^TypeError: .*(indices|index) must be integer/],
    ['not-indexable', /^TypeError: .*(not (subscriptable|iterable|a generic)|item assignment)/],
  ],
  nothing: /^None$/,
  falsy:
    /^(None|False|0|0\.0|''|""|\[\]|\{\}|\(\)|(set|deque|Counter|defaultdict)\((\[\]|\{\})?\))$/,
  // A dict that fills in its own missing keys is of no sort.
  sorts: [
    ['list', /^([[(]|(list|tuple)$)/],
    ['queue', /^(deque\(|collections\.deque$)/],
    ['text', /^(['"]|str$)/],
    ['map', /^(\{(\}|.*?: )|dict$)/],
    ['set', /^(\{|set(\(|$))/],
  ],
  leastIndex: (length) => -length,
  self: 'self',
  lengths: /^len$/,
  ends: /^(pop|popleft|popitem|heappop|min|max)$/,
  picks: /^(pop|remove|get)$/,
  inPlace: /^(sort|reverse|append|appendleft|extend|insert|add|remove|update|clear)$/,
  sized: /\] *\*|\* *\[|\bin range\(/,
  counts: /\brange\(/,
  naming: {
    names: {
      'null nil NULL none nullptr undefined': 'None',
      'true TRUE': 'True',
      'false FALSE': 'False',
      this: 'self',
      Math: 'math',
      'Infinity INT_MAX INF': "float('inf')",
      INT_MIN: "float('-inf')",
      'length size': 'len',
      xrange: 'range',
      raw_input: 'input',
      'String string to_string': 'str',
      'parseInt Number': 'int',
      sort: 'sorted',
    },
    foreign: {
      list: {
        ...SIZED,
        [ADDING]: 'append',
        'shift popleft dequeue poll': '$0.pop(0)',
        'unshift appendleft': '$0.insert(0, $1)',
        pop_back: 'pop',
        'top peek back last': '$0[-1]',
        front: '$0[0]',
        'indexOf find': 'index',
        join: '$1.join($0)',
        'get at': '$0[$1]',
        sorted: 'sorted($0)',
        max: 'max($0)',
        min: 'min($0)',
        sum: 'sum($0)',
      },
      queue: {
        ...SIZED,
        [ADDING]: 'append',
        'shift dequeue poll pop_front popLeft': 'popleft',
        'unshift push_front': 'appendleft',
        'front peek': '$0[0]',
      },
      text: {
        ...SIZED,
        'toLowerCase tolower': 'lower',
        'toUpperCase toupper': 'upper',
        'charAt at': '$0[$1]',
        indexOf: 'find',
        'substring slice': '$0[$1:$2]',
        trim: 'strip',
        reverse: '$0[::-1]',
        sort: 'sorted($0)',
        equals: '$0 == $1',
      },
      map: {
        ...SIZED,
        'set put': '$0[$1] = $2',
        getOrDefault: 'get',
        'entries iteritems': 'items',
        'delete remove erase': 'pop',
      },
      set: { ...SIZED, 'append push insert': 'add', 'delete erase': 'remove' },
    },
    members: {
      list: 'append clear copy count extend index insert pop remove reverse sort',
      queue: 'append appendleft clear copy count extend pop popleft remove reverse rotate',
      text: 'count endswith find index isalnum isalpha isdigit islower isupper join lower replace split startswith strip upper',
      map: 'clear copy get items keys pop popitem setdefault update values',
      set: 'add clear copy difference discard intersection pop remove union update',
    },
    share: (name, isGlobal) => `${isGlobal ? 'global' : 'nonlocal'} ${name}`,
    selfParameter: 'self',
  },
  hasItems: (list) => list,
  isEmpty: (list) => `not ${list}`,
  fillings: (map, key) =>
    ['0', '[]', 'set()', '{}'].map((value) => `if ${key} not in ${map}: ${map}[${key}] = ${value}`),
  lookups: (map, key) => ['', ', 0', ', []'].map((rest) => `${map}.get(${key}${rest})`),
};
