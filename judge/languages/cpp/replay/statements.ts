/**
 * Cuts a source into statements, by its punctuation alone. A parser would need the macros expanded,
 * and contest programs make loops of them.
 */

export interface Statement {
  /** Its place in the source's order. */
  index: number;
  line: number;
  lastLine: number;
  column: number;
  /** How many blocks it is in. */
  level: number;
  /** Its own tokens, without those of its body. The brace that closes a block is a statement too. */
  tokens: string[];
  /** The head of the function that it is in. A lambda's is the statement that holds it. */
  owner?: Statement;
}

export interface Statements {
  all: Statement[];
  /** Columns count bytes from 1, as Clang's do. */
  at(line: number, column: number): Statement | undefined;
  /** With the tokens of the macros that they use. */
  tokensIn(statements: Statement[]): Set<string>;
}

const TOKEN =
  /\/\/(?:\\\n|.)*|\/\*[^]*?\*\/|#(?:\\\r?\n|.)*|R"(\w*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\d[\w.']*|(?:(?!R")[\w$])+|::|\S/g;

const HEADS = ['if', 'for', 'while', 'switch', 'catch'];
const LONE = ['else', 'do', 'try'];

function tokensOf(text: string) {
  let [line, lineStart] = [1, 0];
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    for (let end; (end = text.indexOf('\n', lineStart)) >= 0 && end < index; line++)
      lineStart = end + 1;
    return /^\/[/*]/.test(token) ? [] : { token, line, column: index - lineStart + 1 };
  });
}

function macrosIn(tokens: string[]): Map<string, string[]> {
  const definitions = tokens.map((token) => /^#\s*define\s+(\w+)([^]*)/.exec(token));
  return new Map(
    definitions.flatMap((found) => (found ? [[found[1], found[2].match(/\w+/g) ?? []]] : [])),
  );
}

/** The places of the braces that hold statements, and not an initialiser's items. */
function blocksIn(tokens: string[]): Set<number> {
  const [blocks, open] = [new Set<number>(), [] as number[]];
  for (const [at, token] of tokens.entries()) {
    if (token === '{') open.push(at);
    const isEmptyBody = token === '}' && /^(\)|}|const),{$/.test(`${tokens.slice(at - 2, at)}`);
    if (token === ';' || isEmptyBody) for (const brace of open) blocks.add(brace);
    if (token === '}') open.pop();
  }
  return blocks;
}

export function statementsOf(source: string): Statements {
  const bytewise = source.replace(/[^\0-\x7f]/gu, (one) =>
    '$'.repeat(new TextEncoder().encode(one).length),
  );
  const found = tokensOf(bytewise);
  const macros = macrosIn(found.map(({ token }) => token));
  const placed = found.filter(({ token }) => !token.startsWith('#'));
  const tokens = placed.map(({ token }) => token);
  const blocks = blocksIn(tokens);

  function expanded(given: string[]): Set<string> {
    const words = new Set(given);
    for (const word of words) for (const inner of macros.get(word) ?? []) words.add(inner);
    return words;
  }
  const heads = new Set([
    ...HEADS,
    ...[...macros.keys()].filter((name) => HEADS.some((head) => expanded([name]).has(head))),
  ]);

  const all: Statement[] = [];
  const byLine: [column: number, Statement][][] = [];
  const outer: { current?: Statement; owner?: Statement; depth: number }[] = [];
  let [current, owner]: (Statement | undefined)[] = [];
  /** Of the brackets that are open in the current statement. */
  let depth = 0;

  for (const [at, { token, line, column }] of placed.entries()) {
    const next = tokens[at + 1];
    if (token === '{' && (!current || blocks.has(at))) {
      outer.push({ current, owner, depth });
      [owner, current, depth] = [current ?? owner, undefined, 0];
      continue;
    }
    const closesBlock = token === '}' && depth === 0;
    if (!current || closesBlock)
      all.push(
        (current = {
          index: all.length,
          line,
          lastLine: line,
          column,
          level: outer.length,
          tokens: [],
          owner,
        }),
      );
    current.tokens.push(token);
    if (token !== ';') current.lastLine = line;
    (byLine[line] ??= []).push([column, current]);

    if (closesBlock) {
      ({ current, owner, depth } = outer.pop() ?? { depth: 0 });
      if (depth === 0 && !/^[;,(]$/.test(next)) current = undefined;
      continue;
    }
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth = Math.max(0, depth - 1);
    const [first] = current.tokens;
    const endsHead = heads.has(first) && (token === ')' || (next !== '(' && next !== 'constexpr'));
    const endsLabel = token === ':' && (first === 'case' || current.tokens.length === 2);
    if (depth === 0 && (token === ';' || endsHead || endsLabel || LONE.includes(first)))
      current = undefined;
  }

  return {
    all,
    at: (line, column) => byLine[line]?.findLast(([start]) => start <= column)?.[1],
    tokensIn: (statements) => expanded(statements.flatMap((statement) => statement.tokens)),
  };
}
