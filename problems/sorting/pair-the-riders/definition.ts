import { listed } from '../../kit/excerpts.ts';
import {
  between,
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { ascending, LARGEST, MOST } from '../../kit/value-lists.ts';

export interface Input {
  x: number;
  p: number[];
}

export const layout = layoutOf('n x / p[n]', {
  n: int(1, MOST),
  x: int(1, LARGEST),
  p: between(1, 'x'),
});

/** The weights in each chair. */
function seat({ x, p }: Input): number[][] {
  const [sorted, chairs] = [ascending(p), [] as number[][]];
  for (let light = 0, heavy = p.length - 1; light <= heavy; heavy--) {
    const isShared = light < heavy && sorted[light] + sorted[heavy] <= x;
    chairs.push(isShared ? [sorted[heavy], sorted[light++]] : [sorted[heavy]]);
  }
  return chairs;
}

/** The first rider goes alone, or with any other who fits. */
function tryAll(x: number, [first, ...rest]: number[]): number {
  if (first === undefined) return 0;
  const shared = rest.flatMap((other, at) =>
    first + other <= x ? tryAll(x, rest.toSpliced(at, 1)) : [],
  );
  return 1 + Math.min(tryAll(x, rest), ...shared);
}

/**
 * With some of the lightest set aside, some of the heaviest can share with nobody, and the others sit
 * at best in twos. By the Tutte–Berge formula, one such bound is the answer.
 */
function whyNoFewer(x: number, sorted: number[], chairs: number): string {
  const n = sorted.length;
  if (chairs === Math.ceil(n / 2))
    return `With two to a chair, ${counted(n, 'rider')} cannot do with fewer.`;
  for (let aside = 0, alone = 0; aside < n; aside++) {
    while (n - alone > aside + 1 && sorted[n - alone - 1] + sorted[aside] > x) alone++;
    const others = n - aside - alone;
    if (alone + Math.ceil(others / 2) < chairs) continue;
    const lead =
      aside === 0
        ? 'No fewer will do:'
        : `No fewer would do even without the ${aside === 1 ? 'lightest rider' : `${numeral(aside)} lightest`}:`;
    const left = aside === 0 ? '' : ' left';
    if (others === 1) return `${lead} no two riders${left} can share.`;
    return `${lead} the ${alone === 1 ? 'heaviest' : `${numeral(alone)} heaviest`} can share with nobody${left}, and the other ${numeral(others)} need ${counted(Math.ceil(others / 2), 'chair')}.`;
  }
  throw new Error('No bound shows that the seating is the best.');
}

function conclude(input: Input): Conclusion {
  const chairs = seat(input);
  const seating = listed(chairs.map((weights) => weights.join(' + ')));
  return {
    text: `${counted(chairs.length, 'chair')} will do: ${seating}. ${whyNoFewer(input.x, ascending(input.p), chairs.length)}`,
    marks: { p: { look: 'bars' } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [seat(input).length],
  solveSlowly: ({ x, p }) => (p.length <= 8 ? [tryAll(x, p)] : undefined),
  conclude,
});
