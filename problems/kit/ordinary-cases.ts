/** The cases that every problem needs, drawn from its shapes or its layout. */
import type { Json } from '../../judge/base/json.ts';
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import type { Calling } from '../../judge/problem/calling.ts';
import type { Cases, Definition } from '../../judge/problem/definition.ts';
import { printInput } from '../../judge/problem/layout/print.ts';
import { sampleInput } from '../../judge/problem/layout/sample.ts';
import { isFair } from '../../judge/problem/rules.ts';
import { sampleArgs, type Scale } from '../../judge/problem/shapes/sample.ts';
import { steered } from './small-cases.ts';

interface Options<Args> {
  /** Makes a draw keep a rule that chance would seldom keep, such as by sorting it. */
  adjust?(args: Args, random: Random): Args;
  /** How many small cases to keep. */
  small?: number;
  /** The items in the largest medium case. */
  items?: number;
}

/** Few different values make for ties, and the last is as many as any limit allows. */
const VARIETIES = { small: [1, 2, 3, 3, 5, 9, 20, 1e15], medium: [3, 100, 1e4, 1e15] };

/** Sizes are left to chance, so each is drawn several times. */
const EDGES = times(24, (at) => (['least', 'most', 'mixed'] as const)[at % 3]);

function sampleCase(calling: Calling, random: Random, scale: Scale): Json[] {
  if (calling.kind !== 'stdio') return sampleArgs(calling, random, scale);
  if (!calling.layout) throw new Error('Standard input has ordinary cases only with a layout.');
  return [printInput(calling.layout, sampleInput(calling.layout, random, scale))];
}

/** The groups `edges`, `small` and `medium`. A draw that breaks a rule or a promise is dropped. */
export function ordinaryCases<Args extends Json[], State>(
  definition: Definition<Args, State>,
  { adjust = (args) => args, small = 2000, items = 400 }: Options<Args> = {},
): Cases<Args>['groups'] {
  const draw = (random: Random, scale: Scale) =>
    adjust(sampleCase(definition.calling, random, scale) as Args, random);
  const fair = (all: Args[]) => all.filter((args) => isFair(definition as Definition, args));
  return {
    edges: (random) =>
      fair(
        [0, 1, 2, 3, 8].flatMap((size) =>
          EDGES.map((edge) => draw(random, { items: size, variety: 1, edge })),
        ),
      ),
    small: (random) =>
      steered(definition, {
        count: small,
        draw: () =>
          draw(random, { items: random.int(2, 8), variety: random.pick(VARIETIES.small) }),
      }),
    medium: (random) =>
      fair(
        [16, 8, 4, 2, 1].flatMap((share) =>
          [...VARIETIES.medium, ...VARIETIES.medium].map((variety) =>
            draw(random, { items: items / share, variety }),
          ),
        ),
      ),
  };
}
