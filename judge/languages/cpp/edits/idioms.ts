import type { Json } from '../../../base/json.ts';
import type { Phrasebook, Words } from '../../syntax/idioms.ts';
import { typeOf } from './types.ts';

const list = (items: string[]): string => `{${items.join(', ')}}`;

export const whole = (of: string): string => `${of}.begin(), ${of}.end()`;

function literal(value: Json): string {
  if (Array.isArray(value)) return list(value.map(literal));
  return value === null ? 'nullptr' : JSON.stringify(value);
}

/** Many write `a<b` with no spaces. */
const LOOSE = /[^\w.[\]()>-]|-(?!>)|(?<!-)>/;

export const write: Phrasebook = {
  and: '&&',
  or: '||',
  not: '!',
  infinity: 'INT_MAX',
  literal,
  length: (of) => `${of}.size()`,
  last: (of) => `${of}.back()`,
  equals: (a, b) => `${a} == ${b}`,
  differs: (a, b) => `${a} != ${b}`,
  negation: (condition) => `!${LOOSE.test(condition) ? `(${condition})` : condition}`,
  either: (a, b) => `${a} || ${b}`,
  contains: (of, item) => `count(${whole(of)}, ${item})`,
  choice: (condition, ifSo, ifNot) => `(${condition} ? ${ifSo} : ${ifNot})`,
  together: (targets, values) => `tie(${targets.join(', ')}) = make_pair(${values.join(', ')})`,
  missing: '-1',
  quoted: (text) => (text.length === 1 ? `'${text}'` : `"${text}"`),
  list,
  field: (of, name) => `${of}->${name}`,
  add: (set, item) => `${set}.insert(${item})`,
  remove: (set, item) => `${set}.erase(${item})`,
  append: (to, item) => `${to}.push(${item})`,
  has: (set, item) => `${set}.count(${item})`,
  guard: (condition, action) => `if (${condition}) ${action}`,
  repeat: (condition, action) => `while (${condition}) ${action}`,
  extreme: (which, a, b) => `${which}(${a}, ${b})`,
  sort: (of) => `sort(${whole(of)})`,
  wrappers: { container: [], scalar: ['abs($)'] },
  undoings: [
    [/\.(push|emplace)_back\(.*/, '.pop_back()'],
    [/\.(push|emplace)\(.*/, '.pop()'],
    [/\.insert\(/, '.erase('],
    [/ ?\+= ?(['"].*|\w+\[.*\]|c|ch)$/, '.pop_back()'],
    [/= ?true$/, '= false'],
    [/= ?false$/, '= true'],
    [/(?<=\]) ?=(?!=).*/, ' = 0'],
    [/(?<=\]) ?= ?'.*/, " = '.'"],
    [/\+\+/, '--'],
    [/--/, '++'],
    [/\+=/, '-='],
    [/\|=/, '^='],
  ],
};

export const words: Words = {
  calls: {
    pure: /^(abs|min|max|size|length|empty|count|contains|front|back|top|at|r?begin|r?end|find|substr)$/,
    needless: /^(min|max|abs)$/,
    onList: /^(push|pop)_heap$/,
    membership: /^(count|contains|find|insert|erase)$/,
    addition: /^(push|emplace)(_back|_front)?$/,
    removal: /^pop(_back|_front)?$/,
  },
  signs: {
    infinity: /\bINT_MAX\b/,
    length: /size|length/,
    effect: /\+\+|--/,
    removal: /pop|cin\b|scanf|getline/,
    printing: /\bc(in|out|err)\b|printf|scanf|puts|sync_with_stdio/,
    comparison: /(?<!-)>|[<=(]/,
    emptiness: /^\w+\.size\(\) [!=]= 0$/,
    hiddenState: /rand|mt19937|clock|time\b|\bcin\b|scanf|getchar|getline|\bstatic\b/,
    iterated: /(?<=[^:]:\s{0,9})\w+/g,
    loose: LOOSE,
  },
  takesFirst: ({ name, receiver }) =>
    name === 'pop_front' || (name === 'pop' && /queue</.test(typeOf(receiver) ?? '')),
  joints: ['&&', '||', 'and', 'or'],
  searches: [],
  opposites: { '<': '>=', '>=': '<', '>': '<=', '<=': '>', '==': '!=', '!=': '==' },
  confusions: [
    '<, <=',
    '>, >=',
    '==, !=',
    '&&, ||',
    'and, or',
    '+, -',
    '++, --',
    '+=, -=',
    '|, &',
    '<<, >>',
    'true, false',
    'min, max',
    'min_element, max_element',
    'INT_MAX, INT_MIN',
    'LLONG_MAX, LLONG_MIN',
    'front, back',
    'push_back, push_front',
    'pop_back, pop_front',
    'begin, rbegin',
    'lower_bound, upper_bound',
    'floor, ceil, round',
    'break, continue',
    'left, right',
    'first, second',
    'insert, erase',
    'reserve, resize',
    'resize, assign',
    'find, rfind',
    'isalpha, isalnum, isdigit',
    'tolower, toupper',
    '__builtin_popcount, __builtin_popcountll',
    'stoi, stoll',
    'if, while',
    '<, <=, >, >=, ==, !=',
    '=, +=, |=, ==',
    '+, *, |, ^',
    '/, %, *',
    '|=, &=, ^=',
    '&, &&',
  ],
  infinite: /^(INT|LL?ONG)_M(AX|IN)$/,
  placeholders: ['_'],
  builtInFields: ['first', 'second', 'val'],
};
