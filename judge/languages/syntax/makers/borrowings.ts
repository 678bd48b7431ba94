/** Edits that take a statement, a condition or a value from a shown solution. */
import type { Edit, EditKind } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { type Gap, gapsOf, lifted, statementsOf } from '../gaps.ts';
import { clausesOf, knownAt, namesIn, type Outline, replacing } from '../outline.ts';
import { cheapest, fitting, type Phrase } from '../phrases/phrase.ts';
import { type Model, translations } from '../shown/models.ts';
import { overlap, tokensOf, trigramsOf, withoutComments } from '../tokens.ts';
import {
  assignmentsIn,
  type Call,
  callsIn,
  closest,
  descendants,
  lastLineOf,
  type Node,
  sibling,
  type Span,
  valuesIn,
} from '../tree.ts';

/** More than this would be another program, and no repair of the user's. */
const LONGEST = { lines: 5, tokens: 36, newResult: 7 };

/** A piece takes the place of one that has this much in common with it. */
const LEAST_OVERLAP = 0.4;

const NEARLY = 0.7;

const spelled = (code: string): string => ` ${tokensOf(code).join(' ')} `;

const indentOf = ({ source }: Outline): string => /^[ \t]+(?=[^\s*])/m.exec(source)?.[0] ?? '  ';

/** Those that are short, and call no method of the shown solution's own. */
function waysToSay(own: Outline, model: Model, piece: Span): Phrase[] {
  const tokens = tokensOf(piece.text);
  const isForeign = (token: string, at: number) =>
    tokens[at - 2] === 'self' && !own.text.includes(token);
  if (tokens.length > LONGEST.tokens || tokens.some(isForeign)) return [];
  own.spend(50 * tokens.length);
  return translations(model, piece);
}

function depthOf(node: Node | undefined): number {
  const loop = closest(node, ({ is }) => is.loop || is.function);
  return loop?.is.loop ? 1 + depthOf(loop.parent) : 0;
}

const isStatement = (node?: Node): boolean => !!(node?.is.statement || node?.is.function);

/** The gap is at the same end of its block as the statement, or beside the same kind of thing. */
function isPlacedLike({ before, after }: Gap, statement: Node): boolean {
  const [above, below] = [-1, 1].map((by) => sibling(statement, by));
  return (
    (!before && !isStatement(above)) ||
    (!after && !isStatement(below)) ||
    !!(before?.is.loop && above?.is.loop) ||
    !!(after?.is.loop && below?.is.loop)
  );
}

/** A loop would do the program's work for it, unless it only takes some more steps within another. */
function doesTheWork({ words, text: own }: Outline, statement: Node): boolean {
  const nodes = descendants(statement);
  const controls = nodes.filter(({ is }) => is.control);
  const isInLoop = depthOf(statement.parent) > 0;
  if (controls.some(({ is }) => is.loop))
    return controls.length > 1 || !isInLoop || !statement.text.startsWith('while');
  // So would one of the library's algorithms, which is given a range and what to do with it.
  const isAlgorithm = ({ name, receiver, args }: Call) =>
    !receiver && args.length > 2 && !words.calls.pure.test(name) && !own.includes(name);
  return isInLoop && callsIn(nodes).some(isAlgorithm);
}

/** The gap's loop already sets what this statement does, which would then cover up for it. */
const isSetInLoop = ({ loop }: Gap, statement: string): boolean =>
  !!loop &&
  assignmentsIn(descendants(loop)).some(({ target }) => statement.startsWith(`${target.text} = `));

const firstLineOf = (code: string): string => code.split('\n')[0];

function* missingStatements(own: Outline, model: Model, written: string): Generator<Edit> {
  const { statement: base, ifOtherDepth, ifOtherPlace, ifNearlyThere } = COSTS.borrowed;
  const gaps = gapsOf(own).map((gap) => ({ gap, known: knownAt(own, gap.at) }));
  const heads = statementsOf(own).map(({ text }) => firstLineOf(text));
  const [theirs, ours] = [indentOf(model.outline), indentOf(own)];
  for (const statement of statementsOf(model.outline)) {
    const { is, line } = statement;
    const isShort = lastLineOf(statement) - line < LONGEST.lines;
    if (!(is.simple || is.control) || !isShort || own.words.signs.printing.test(statement.text))
      continue;
    if (doesTheWork(own, statement)) continue;
    const text = lifted(model.outline, statement)
      .replace(/;$/, '')
      .replace(/^[ \t]+/gm, (indent) => indent.replaceAll(theirs, ours));
    const ways = waysToSay(own, model, { ...statement, text });
    if (ways.length === 0 || written.includes(spelled(ways[0].text))) continue;
    // A statement that is there in a wrong form is to be changed, and not said again.
    own.spend(100 * heads.length);
    const isNearlyThere = heads.some(
      (head) => similarity(head, firstLineOf(ways[0].text)) >= NEARLY,
    );
    const kind =
      is.control && /\b(return|continue|break)\b/.test(text) ? 'add-check' : 'add-statement';
    for (const { gap, known } of gaps) {
      own.spend(gap.loop?.size ?? 0);
      const placing =
        (isNearlyThere || isSetInLoop(gap, ways[0].text) ? ifNearlyThere : 0) +
        (depthOf(gap.block.parent) === depthOf(statement.parent) ? 0 : ifOtherDepth) +
        (isPlacedLike(gap, statement) ? 0 : ifOtherPlace);
      for (const way of fitting(own, ways, known))
        yield {
          kind,
          splices: gap.put(way.text),
          lines: gap.lines,
          cost: base + way.cost + placing,
        };
    }
  }
}

/** The pieces of a program that could give way to their like in another. */
function piecesOf(outline: Outline): Partial<Record<EditKind, Span[]>> {
  const { nodes, conditions, grammar } = outline;
  const values = nodes.filter(
    (node) =>
      node.is.value && !node.is.function && (node.parent!.is.return || grammar.isAssigned(node)),
  );
  const clauses = conditions
    .map((one) => clausesOf(outline, one))
    .filter(({ length }) => length > 1);
  return {
    'change-condition': [...conditions, ...clauses.flat()],
    'change-value': values,
    'change-statement': statementsOf(outline)
      .filter(({ is }) => is.simple)
      .map((node) => {
        const text = node.text.replace(/;$/, '');
        return { ...node, text, to: node.from + text.length };
      }),
  };
}

function similarity(a: string, b: string): number {
  const [first, second] = [a, b].map((code) => {
    const tokens = tokensOf(code);
    return new Set([...tokens, ...trigramsOf(['', ...tokens, ''])]);
  });
  const [words, others] = [a, b].map((code) => new Set(tokensOf(code)));
  return (overlap(first, second) + overlap(words, others)) / 2;
}

function* likePieces(own: Outline, model: Model): Generator<Edit> {
  const { piece: base, perDifference, ifMatched } = COSTS.borrowed;
  const shown = piecesOf(model.outline);
  for (const [kind, pieces] of Object.entries(piecesOf(own)) as [EditKind, Span[]][]) {
    const phrases = cheapest(shown[kind]!.flatMap((piece) => waysToSay(own, model, piece))).filter(
      ({ text }) => !text.includes('\n'),
    );
    const said = new Set(phrases.map(({ text }) => spelled(text)));
    for (const piece of pieces) {
      own.spend(phrases.length * (40 + piece.text.length));
      const doubt = said.has(spelled(piece.text)) ? ifMatched : 0;
      for (const { text, cost } of fitting(own, phrases, knownAt(own, piece.from))) {
        const alike = similarity(text, piece.text);
        if (alike >= LEAST_OVERLAP && alike < 1)
          yield replacing(piece, text, kind, base + cost + doubt + perDifference * (1 - alike));
      }
    }
  }
}

const resultsOf = ({ nodes }: Outline): Node[] =>
  nodes.filter(({ is }) => is.return).flatMap((node) => valuesIn(node).slice(0, 1));

/** What is returned, in the place of a bare name or constant. */
function* results(own: Outline, model: Model): Generator<Edit> {
  const phrases = resultsOf(model.outline)
    .filter(({ text }) => tokensOf(text).length <= LONGEST.newResult)
    .flatMap((value) => waysToSay(own, model, value));
  // From within a loop, such a call would only hand the whole task to another function.
  const handsOver = (text: string) =>
    own.functions.some((fn) => text.startsWith(`${own.grammar.nameOf(fn)}(`));
  for (const value of resultsOf(own).filter(({ text }) => /^-?\w+$/.test(text)))
    for (const { text, cost } of fitting(own, phrases, knownAt(own, value.from)))
      if (depthOf(value) === 0 || !handsOver(text))
        yield replacing(value, text, 'change-value', COSTS.borrowed.result + cost);
}

/** Each is joined on at the end, and by the word, that it has in the shown solution. */
function* missingClauses(own: Outline, model: Model, written: string): Generator<Edit> {
  const { outline } = model;
  for (const condition of outline.conditions) {
    const clauses = clausesOf(outline, condition);
    for (const [at, clause] of clauses.length > 1 ? clauses.entries() : []) {
      const [left, right] = at === 0 ? clauses : clauses.slice(at - 1);
      const joint = outline.source.slice(left.to, right.from).trim();
      const ways = waysToSay(own, model, clause).filter(
        ({ text }) => !written.includes(spelled(text)),
      );
      for (const target of own.conditions) {
        const names = namesIn(own, target.text);
        const isMixed = clausesOf(own, target).length > 1 && !target.text.includes(` ${joint}`);
        const whole = isMixed ? `(${target.text})` : target.text;
        for (const { text, cost } of fitting(own, ways, knownAt(own, target.from))) {
          if (!namesIn(own, text).some((name) => names.includes(name))) continue;
          const joined = at === 0 ? `${text} ${joint} ${whole}` : `${whole} ${joint} ${text}`;
          yield replacing(target, joined, 'add-condition', COSTS.borrowed.clause + cost);
        }
      }
    }
  }
}

export function* borrowings(own: Outline, models: Model[]): Generator<Edit> {
  const written = models.length > 0 ? spelled(withoutComments(own)) : '';
  for (const model of models.toSorted((a, b) => a.cost - b.cost)) {
    yield* results(own, model);
    yield* likePieces(own, model);
    yield* missingClauses(own, model, written);
    yield* missingStatements(own, model, written);
  }
}
