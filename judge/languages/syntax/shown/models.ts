/** The shown solutions in the user's names: a source of edits, and a measure of their shape. */
import { sum } from '../../../base/sequences.ts';
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import type { Dialect } from '../dialect.ts';
import { excerptsOf } from '../excerpts.ts';
import { namesIn, type Outline, outlineOf, renamed } from '../outline.ts';
import { parse } from '../parsed.ts';
import type { Phrase } from '../phrases/phrase.ts';
import { overlap, tokensOf, trigramsOf, withoutComments } from '../tokens.ts';
import { covers, type Span } from '../tree.ts';
import { bestNames, type Match, matchNames } from './names.ts';

export interface Model {
  outline: Outline;
  matches: Map<string, Match[]>;
  /** Of its tokens, in the user's names. */
  trigrams: Set<string>;
  /** Added to what is taken from it. It is 0 for the one most like the user's program. */
  cost: number;
}

const MOST = { models: 4, characters: 6000, ways: 3 };

const trigramsIn = (code: string): Set<string> => new Set(trigramsOf(tokensOf(code)));

/** Only small programs are compared. */
export function modelsFor(own: Outline, dialect: Dialect, sources: string[]): Model[] {
  const mainName = own.main && own.grammar.nameOf(own.main);
  const written = trigramsIn(withoutComments(own));
  const models = sources
    .filter(({ length }) => length <= MOST.characters)
    .slice(0, MOST.models)
    .flatMap((source) => {
      const parsed = parse(source, dialect, mainName);
      const { excerpts } = excerptsOf(parsed.nodes, undefined);
      if (excerpts.length !== 1) return [];
      // Its work is bounded by its size.
      const outline = outlineOf(parsed, excerpts[0], () => {});
      const matches = matchNames(outline, own);
      const trigrams = trigramsIn(renamed(withoutComments(outline), bestNames(matches)));
      return { outline, matches, trigrams, alike: overlap(trigrams, written) };
    });
  const best = Math.max(...models.map(({ alike }) => alike));
  return models.map(({ alike, ...model }) => ({
    ...model,
    cost: COSTS.match.otherSolution * (1 - alike / (best || 1)),
  }));
}

/** The likeliest ways to say a piece of a shown solution in the user's names. */
export function translations({ outline, matches, cost }: Model, piece: Span): Phrase[] {
  const isLocal = (name: string) =>
    outline.variables.some(
      (one) => one.name === name && covers(piece, one.scope.from) && covers(piece, one.scope.to),
    );
  const names = namesIn(outline, piece.text).filter((name) => !isLocal(name));
  let ways = [{ chosen: [] as string[], cost }];
  for (const name of names)
    ways = ways
      .flatMap((way) =>
        matches
          .get(name)!
          .filter((match) => !way.chosen.includes(match.name))
          .map((match) => ({ chosen: [...way.chosen, match.name], cost: way.cost + match.cost })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 3 * MOST.ways);
  return ways.slice(0, MOST.ways).map(({ chosen, cost }) => ({
    text: renamed(piece.text, Object.fromEntries(names.map((name, at) => [name, chosen[at]]))),
    cost,
  }));
}

/** Enough characters to hold two tokens. */
const CONTEXT = 30;

/** An edit costs less the nearer it brings the program to a shown solution, and more if it leads away. */
export function priceByShape(own: Outline, models: Model[]): (edit: Edit) => Edit {
  const { perTrigram, off, most, upTo } = COSTS.shape;
  const { source } = own;
  const shown = new Set(models.flatMap(({ trigrams }) => [...trigrams]));
  const written = trigramsIn(withoutComments(own));
  const spans = new Map<string, { before: string[]; after: string[]; old: string[] }>();

  function around(from: number, to: number) {
    const key = `${from} ${to}`;
    if (!spans.has(key)) {
      const before = tokensOf(source.slice(Math.max(0, from - CONTEXT), from)).slice(-2);
      const after = tokensOf(source.slice(to, to + CONTEXT)).slice(0, 2);
      const old = trigramsOf([...before, ...tokensOf(source.slice(from, to)), ...after]);
      spans.set(key, { before, after, old: old.filter((one) => shown.has(one)) });
    }
    return spans.get(key)!;
  }

  return (edit) => {
    if (edit.trap || edit.cost > upTo) return edit;
    const made = edit.splices.flatMap(({ from, to, text }) => {
      const { before, after } = around(from, to);
      return trigramsOf([...before, ...tokensOf(text), ...after]);
    });
    const gained = made.filter((one) => shown.has(one) && !written.has(one)).length;
    const lost = sum(
      edit.splices.map(
        ({ from, to }) => around(from, to).old.filter((one) => !made.includes(one)).length,
      ),
    );
    return {
      ...edit,
      cost: edit.cost + Math.max(-off, Math.min(most, perTrigram * (lost - gained))),
    };
  };
}
