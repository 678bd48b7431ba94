/** Makes up an input, value by value. It aims to keep every condition, but what it gives is still checked. */
import { Refusal } from '../../base/fault.ts';
import { MB } from '../../base/limits.ts';
import type { Random } from '../../base/random.ts';
import { times } from '../../base/sequences.ts';
import { build, type Context } from '../../problem/layout/build.ts';
import { type Field, isWide, type Token, type Values } from '../../problem/layout/layout.ts';
import { placesIn, type Term } from '../limits/terms.ts';
import { evaluate, floorOf, holds, least, most } from './arithmetic.ts';
import { distinctValues, graphEdges, treeEdges } from './columns.ts';
import { type History, historyOf, leftIn } from './history.ts';
import type { Plan, Variable } from './plan.ts';

export type Range = [bigint, bigint];

/** What kind of input is wanted. */
export interface Style {
  /** A number, or a word's length. `reach` is how many different values there must be at least. */
  choose(variable: Variable, range: Range, reach: number): bigint;
  /** The part of an alphabet that is used. */
  letters(alphabet: string): string;
  /** Whether a value leaves enough for those that are still to come. */
  leavesRoom?(variable: Variable, context: Context, history: History, value: bigint): boolean;
  isChain?: boolean;
}

const MOST_CHARACTERS = 16 * MB;

const tooLarge = () =>
  new Refusal(
    `The limits allow an input of over ${MOST_CHARACTERS / MB} MB, which is more than Frontier makes. Is a limit on a sum missing?`,
  );

/** A value that will not do has its neighbours tried, as for an even number, and so many others. */
const [NEAR, TRIES] = [5n, 20];

/** The value that fits and lies nearest to the wanted one, as far as a short search can tell. */
function nearest(
  wanted: bigint,
  [low, high]: Range,
  fits: (value: bigint) => boolean,
): bigint | undefined {
  for (let step = 0n; step <= NEAR; step++) {
    const near = [wanted - step, wanted + step].find(
      (one) => one >= low && one <= high && fits(one),
    );
    if (near !== undefined) return near;
  }
  let [good, bad] = [[low, low + 1n, high].find((one) => one <= high && fits(one)), wanted];
  while (good !== undefined && (good - bad > 1n || bad - good > 1n)) {
    const middle = (good + bad) / 2n;
    const found = [middle, middle + 1n].find((one) => one !== good && one !== bad && fits(one));
    if (found === undefined) bad = middle;
    else good = found;
  }
  return good;
}

export function sampleInput(plan: Plan, random: Random, style: Style): Values {
  const history = historyOf(plan);
  /** Values that were settled together, with the next one last. */
  const queues = new Map<string, bigint[]>();
  const conditions = [...plan.variables.values()].flatMap(({ closes }) => closes);
  const graphs = conditions.flatMap((one) =>
    one.kind === 'connected' || one.kind === 'simple' ? one : [],
  );
  const mustDiffer = new Set(
    conditions.flatMap((one) => (one.kind === 'distinct' ? one.names : [])),
  );
  let characters = 0;

  function spend(count: number): void {
    if ((characters += count) > MOST_CHARACTERS) throw tooLarge();
  }

  function queueEdges(names: string[], variable: Variable, count: number, context: Context): void {
    const has = (kind: string) =>
      graphs.some((one) => one.kind === kind && one.names.includes(variable.name));
    const [first, last] = variable.list ? [1, count + 1] : history.nodesAt(names, context);
    const nodes = Math.max(1, last - first + 1);
    const tree = has('connected')
      ? treeEdges(Math.min(nodes, count + 1), random, !!style.isChain)
      : [];
    if (variable.list) {
      const parents = tree.sort((a, b) => b[1] - a[1]).map(([parent]) => BigInt(parent + first));
      return void queues.set(variable.name, parents);
    }
    const other = plan.variables.get(names.find((name) => name !== variable.name)!)!;
    const isNamed = (term: Term) => placesIn(term).some(({ name }) => name === variable.name);
    const order = Number(other.lows.some(isNamed)) - Number(other.highs.some(isNamed));
    const edges = graphEdges(nodes, count, tree, random, has('simple')).map((edge) =>
      order ? edge.sort((a, b) => (a - b) * order) : random.shuffle(edge),
    );
    for (const [end, { name }] of [variable, other].entries())
      queues.set(
        name,
        edges.map((edge) => BigInt(edge[end] + first)),
      );
  }

  /** Settles a whole list or column at its first value, where its conditions call for that. */
  function queueColumn(variable: Variable, context: Context): void {
    const { name, closes, lows, highs } = variable;
    const graph = graphs.find(({ names }) => names.includes(name));
    const sorted = closes.find((one) => one.kind === 'sorted');
    const isDistinct = closes.some((one) => one.kind === 'distinct' && one.names.length === 1);
    if (!graph && !sorted && !isDistinct) return;
    const count = leftIn(variable, context) + 1;
    if (2 * count > MOST_CHARACTERS) throw tooLarge();
    const isPlaced = [...lows, ...highs]
      .flatMap(placesIn)
      .some((place) => !plan.variables.has(place.name));
    // Parents that come before their children make a tree by themselves.
    if (isPlaced) return;
    if (graph) return queueEdges(graph.names, variable, count, context);
    const range = history.rangeAt(variable, context);
    const draw = (reach: number) => style.choose(variable, range, reach);
    const values = isDistinct
      ? distinctValues(count, range, draw, random)
      : times(count, () => draw(0));
    if (sorted) values.sort((a, b) => Number(b - a) * sorted.direction);
    queues.set(name, values);
  }

  /** A sum is shared evenly among the values that are still to come. */
  function fits(variable: Variable, context: Context, value: bigint): boolean {
    const lookup = history.lookupAt(variable, context, value);
    const shares = BigInt(
      (leftIn(variable, context) + 1) * (variable.list ? context.rowsLeft + 1 : 1),
    );
    return (
      variable.tests.every((test) => holds(test, lookup)) &&
      variable.closes.every(
        (one) =>
          one.kind !== 'total' ||
          floorOf(evaluate(one.term, lookup)) * shares <= one.most - (history.sums.get(one) ?? 0n),
      )
    );
  }

  function drawSize(variable: Variable, context: Context, reach: number): bigint {
    const range = history.rangeAt(variable, context);
    if (range[0] >= range[1]) return least(range[0], variable.range[1]);
    const wanted = style.choose(variable, range, reach);
    const isFit = (value: bigint) => fits(variable, context, value);
    const isRoomy = (value: bigint) =>
      isFit(value) && (style.leavesRoom?.(variable, context, history, value) ?? true);
    if (isRoomy(wanted)) return wanted;
    return nearest(wanted, range, isRoomy) ?? nearest(wanted, range, isFit) ?? wanted;
  }

  function draw(variable: Variable, field: Field, context: Context, reach: number): Token {
    const { shape } = field;
    const among = variable.closes.find((one) => one.kind === 'among');
    if (shape.kind === 'choice') return random.pick(shape.words);
    if (shape.kind === 'text') {
      const length = Number(most(1n, drawSize(variable, context, 0)));
      if (length > MOST_CHARACTERS) throw tooLarge();
      const letters = reach > 0 ? shape.alphabet! : style.letters(shape.alphabet!);
      return times(length, () => random.pick(letters)).join('');
    }
    if (!queues.get(variable.name)?.length) queueColumn(variable, context);
    const value =
      queues.get(variable.name)?.pop() ??
      (among ? BigInt(random.pick(among.values)) : drawSize(variable, context, reach));
    return isWide(field) ? value : Number(value);
  }

  return build(plan.layout, {
    tag: (tags) => random.pick(tags),
    endLine: () => spend(1),
    token(name, field, context) {
      const variable = plan.variables.get(name)!;
      const isNew = (token: Token) =>
        variable.closes.every(
          (one) => one.kind !== 'distinct' || history.keeps(one, variable, context, token),
        );
      let token = draw(variable, field, context, Number(mustDiffer.has(name)));
      for (let tries = 1; tries < TRIES && !queues.has(name) && !isNew(token); tries++)
        token = draw(variable, field, context, 2 ** tries);
      spend(String(token).length + 1);
      history.add(variable, context, token);
      return token;
    },
  });
}
