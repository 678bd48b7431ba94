/** Brings the many ways in which a limit is written down to the few that are read. */
import { POSITION } from '../../problem/layout/layout.ts';
import { normalised } from '../limits/limits.ts';

type Rewrites = [RegExp, string | ((...groups: string[]) => string)][];

export const rewritten = (text: string, rewrites: Rewrites): string =>
  rewrites.reduce((left, [from, to]) => left.replace(from, to as string), text);

const MATHS: Rewrites = [
  [/\\(?:[lc]?dots[bc]?|[vd]dots)(?![a-z])|[…⋯⋮]|\.(?: ?\.){2,}/g, '...'],
  [/\{,\}|(?<=\d)(?:\\[, ;!]|\{\\,\}|[ ~])+(?=\d{3}(?!\d))/g, ''],
  [/\\(?:left|right|bigg?|displaystyle|limits)(?![a-z])|\\!/g, ''],
  [/\\[,;: ]|\\q?quad|\\hspace\{[^}]*\}|~/g, ' '],
  [/\\(?:texttt|mathtt|tt) ?\{\\?([^{}]*)\}/g, "'$1'"],
  [
    /\\(?:math\w+|text\w*|operatorname|rm|bf|it) ?\{([^{}]*)\}|\{\\(?:rm|bf|it) ([^{}]*)\}/g,
    '$1$2',
  ],
  [/[≤⩽≦]|\\le(?:qq?|qslant)?(?![a-z])/g, ' <= '],
  [/[≥⩾≧]|\\ge(?:qq?|qslant)?(?![a-z])/g, ' >= '],
  [/≠|\\neq?(?![a-z])|\\not ?=/g, ' != '],
  [/\\lt(?![a-z])/g, ' < '],
  [/\\gt(?![a-z])/g, ' > '],
  [/[·⋅×]|\\(?:cdot|times)(?![a-z])/g, ' * '],
  [/−/g, '-'],
  [/\\[lr]?vert(?![a-z])|\\mid(?![a-z])|∣/g, '|'],
  [/\\(min|max)(?![a-z])/g, '$1'],
  [/\\ell(?![a-z])/g, 'l'],
  [/(?:\\sum|[∑Σ])(?:_\{[^{}]*\})?(?:\^(?:\{[^{}]*\}|\w))? ?/g, ' sum of '],
  [/\\in(?![a-z])|∈/g, ' in '],
  [/\\lbrace/g, '\\{'],
  [/\\rbrace/g, '\\}'],
  [/(?<=\w) ([_^]) /g, '$1'],
  [/\\(?:implies|Rightarrow)(?![a-z])/g, ', then '],
  [/([_^])\{ ?(\w+) ?\}/g, '$1$2'],
  [/([_^])\{([^{}]*)\}/g, (_, sign, script) => `${sign}(${script.replaceAll(' ', '')})`],
  [/\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g, '($1) / ($2)'],
  [/\((\w+)\) \/ /g, '$1 / '],
  [/ \/ \((\w+)\)/g, ' / $1'],
  [/[ \t]+/g, ' '],
];

/** TeX and its symbols, as they are typed. */
export const plainMaths = (text: string): string => rewritten(text, MATHS);

/** Such as `a_1, a_2, ..., a_n`. It has the name, the first position and the last. */
export const enumerationOf = (gap: string): string =>
  String.raw`\b([A-Za-z]+)_?([012])(?:${gap}\1_?\d)*${gap}\.\.\.${gap}(?:\1_?\(\w ?- ?[12]\)${gap})?\1_?(\([^()]*\)|\w+)`;

const INDICES = String.raw`(?:\w+ ?<=? ?)?[ijk](?: ?(?:,|<=?|!=) ?[ijk])*(?: ?<=? ?[\w |+-]+)?`;
const TERM = String.raw`-?\d[\d.e^* ]*?`;

const WORDINGS: Rewrites = [
  [
    /^(?:(?:also|additionally|in addition|moreover|furthermore|here|note that),? )?(?:it(?: is|'s) (?:also )?guaranteed,? that,? |you (?:can|may) assume that |additional constraints? on the input: )?(?:both )?/i,
    '',
  ],
  // JavaScript's parser would round these.
  [/\b(\d{7,15})(\d{9})\b/g, (_, high, low) => `(${Number(high)} * 10^9 + ${Number(low)})`],
  [new RegExp(String.raw`,? ?\b(?:for (?:all|each|every|any)|if|when) \(?${INDICES}\)?$`, 'i'), ''],
  [/,? for (?:all|each|every) [ijk] ?= ?[\d, ]+\.\.\., ?\w$/i, ''],
  [/^(?:for (?:all|each|every) [ijk]|(?:if )?i ?!= ?j) ?,? (?:then )?/i, ''],
  [/^(?:for|in) (?:[\w-]+ ){0,3}(?:quer(?:y|ies)|tests)(?: of (?:the \w+ type|type \d))?, /i, ''],
  [
    /^(?:\w+(?:, | and |, and ))*\w+ (?:is an integer|are integers),? (?:satisfying|such that) /,
    '',
  ],
  [/ ?= ?(?='.' or )/, ' is '],
  [/^(\w+) ha(?:s|ve) (?:an? )?lengths? (?:of )?/, '|$1| is '],
  [/ is an? (even|odd) (?:number|integer)$/, ' is $1'],
  [/,? \(?(?:where )?\|\w+\| (?:is|denotes|means) the length of (?:the )?(?:string )?\w+\)?/g, ''],
  [/^(\w+) ?= ?(\d+) or \1 ?= ?(\d+)$/, '$1 is $2 or $3'],
  [/,? \(?inclusive\)?/g, ''],
  [/\b(?<!min|max|abs|len)([A-Za-z]|\d+) ?\((?=\w+ ?[-+] ?\w+\))/g, '$1 * ('],
  [
    new RegExp(enumerationOf(' ?(?:<=?|>=?) ?'), 'g'),
    (all, name) => {
      const order = all.includes('<') ? 'increasing' : 'decreasing';
      const opposite = all.includes('<') ? 'decreasing' : 'increasing';
      return `${name}_i\0; ${name} is ${all.includes('=') ? `non-${opposite}` : `strictly ${order}`}\0`;
    },
  ],
  [/\0(.*)\0(.*)/, '$2$1'],
  [new RegExp(String.raw`(?:\b\w ?= ?)?\(${enumerationOf(' ?,? ?')}\)`, 'g'), '$1'],
  [new RegExp(enumerationOf(' ?,? ?'), 'g'), '$1'],
  [
    /\b(\w+)_i ?(<=?) ?\1_\(i\+1\)|\b(\w+)_\(i-1\) ?(<=?) ?\3_i/g,
    (_, a, sign, b, other) =>
      `${a ?? b} is ${(sign ?? other) === '<' ? 'strictly increasing' : 'non-decreasing'}`,
  ],
  [/\b(\w+)_i ?!= ?\1_j\b/g, '$1 is distinct'],
  [/\((\w+)_i, ?(\w+)_i\) ?!= ?\(\1_j, ?\2_j\)/g, '($1, $2) is distinct'],
  [/\b(?:the )?total lengths? of /gi, 'sum of the length of '],
  [/\b(?:the )?length of (\w) and (\w) (?:is|are)/gi, '|$1| and |$2| are'],
  [/\b(?:the )?lengths? of (?:all |each )?(?:the )?(?:strings? )?(\w+)/gi, '|$1|'],
  [
    /,? (?:over|across|for|in|among|on) (?:all (?:the |of the |\w )?|the )(?:test ?cases|tests|cases|queries)(?: in (?:a|one|each|the) (?:single )?(?:test|input)(?: file)?)?(?! of)/gi,
    '',
  ],
  [
    / (?:(?:do(?:es)?|will) not exceed|(?:do(?:es)?n|won)'t exceed|(?:is|are|will be) (?:at most|(?:no|not) (?:more|greater|larger) than|less than or equal to)) /g,
    ' <= ',
  ],
  [/ (?:is|are) at least /g, ' >= '],
  [/ in \\?\{(.*?)\\?\}/g, (_, options) => ` is ${options.split(/ ?, ?/).join(' or ')}`],
  [
    new RegExp(
      String.raw`^([\w|[\]]+(?:, ?[\w|[\]]+)*):? (?:in )?\[?(${TERM}|[a-z]\w*) ?(?:\.{2,3}|-(?=\d)) ?([\w.^* -]+)\]?$`,
      'i',
    ),
    '$2 <= $1 <= $3',
  ],
  [/ in (?=\[)/, ' is in the range '],
];

const RELATION = /(<=|>=|!=|==?|<|>)/;

/** At the commas that are in no brackets. */
const itemsOf = (text: string): string[] => text.split(/,(?![^()]*\))|\band\b/);

/** Parts `1 <= a, b <= n, a != b` after `n`: a list of names stands only in the middle of a chain. */
function chainsIn(text: string): string[] {
  const [first, ...pieces] = text.split(RELATION);
  const chains = [first];
  let isOpen = !/^\s*[a-z|]/i.test(first);
  for (let at = 0; at < pieces.length; at += 2) {
    const [sign, side] = [pieces[at], pieces[at + 1]];
    const [head, ...rest] = itemsOf(side).filter((item) => item.trim());
    const isList = isOpen && /[<>]/.test(sign) && rest.every((item) => /^\s*[a-z|]/i.test(item));
    const isEnd = rest.length > 0 && at + 2 < pieces.length && !isList;
    chains[chains.length - 1] += sign + (isEnd ? head : side);
    if (isEnd) chains.push(rest.join(','));
    isOpen = isEnd && !/^\s*[a-z|]/i.test(rest[0]);
  }
  return chains;
}

/** The separate claims of a line. What only says which positions are meant is left out. */
export function clausesOf(line: string, isName: (name: string) => boolean): string[] {
  const isOfIndices = (text: string) =>
    new RegExp(`^${INDICES}$`).test(text.trim()) &&
    /[<!]/.test(text) &&
    !text.match(/\b[ijk]\b/g)!.some(isName) &&
    !/^[a-z]\w* ?<=? ?i$/i.test(text.trim());
  const bare = normalised(plainMaths(line)).replace(/ ?(?<!_)\(([^()]*)\)/g, (whole, inner) =>
    itemsOf(inner).every(isOfIndices) || isOfIndices(inner) ? '' : whole,
  );
  return rewritten(bare, WORDINGS)
    .split(/;(?!')|(?<=[<>=][^<>=,]+), (?=\S+ is )/)
    .flatMap((clause) => (clause.includes("'") ? clause : chainsIn(clause)))
    .map((clause) => clause.trim())
    .filter((clause) => clause && !isOfIndices(clause));
}

const SCRIPTED = /(?<![\w'])([A-Za-z][A-Za-z\d]*)(_\([^()]*\)|_\w+|(?:\[[^\]]*\])+)?/g;

/**
 * With `x` for `x_i`, `x[i]` and `xi`. `indices` has what each name was indexed by, since a limit
 * that joins `a_i` with `b_j` says more than one on `a` and `b`.
 */
export function withBareNames(clause: string, names: string[]) {
  const indices = new Map<string, Set<string>>();
  const text = clause.replace(SCRIPTED, (whole, word: string, script = '') => {
    const glued = word + script.replace(/\W|_/g, '');
    const same = [whole, glued].find((name) => names.includes(name));
    if (same) return same;
    const [, name, index] =
      (script
        ? /^(\w+) ([ijk]+)$/.exec(`${word} ${glued.slice(word.length)}`)
        : /^(.+?)(i|j|ij)$/.exec(word)) ?? [];
    // Such as `HW`.
    if (!script && word.length === 2 && !name && [...word].every((one) => names.includes(one)))
      return `(${word[0]} * ${word[1]})`;
    if (!name || name === POSITION) return whole;
    // `x_i` may also stand for `x1` and `x2`.
    const meant = names.includes(name)
      ? [name]
      : names.filter((other) => other.replace(/\d$/, '') === name);
    for (const one of meant) indices.set(one, (indices.get(one) ?? new Set<string>()).add(index));
    return meant.join(', ') || whole;
  });
  return { text, indices };
}
