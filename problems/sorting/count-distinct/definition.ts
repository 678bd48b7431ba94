import { listed } from '../../kit/excerpts.ts';
import { type Conclusion, counted, int, layoutOf, stdioDefinition } from '../../kit/index.ts';
import { LARGEST, MOST } from '../../kit/value-lists.ts';

export interface Input {
  x: number[];
}

export const layout = layoutOf('n / x[n]', { n: int(1, MOST), x: int(1, LARGEST) });

function conclude({ x }: Input): Conclusion {
  const seen = new Set<number>();
  const marked = [...x.keys()].filter((at) => !seen.has(x[at]) && seen.add(x[at]));
  const repeats = x.length - seen.size;
  const rest =
    repeats === 0 ? 'None comes twice.' : `The list also has ${counted(repeats, 'repeat')}.`;
  return {
    text: `Taking each value where it first appears gives ${counted(seen.size, 'value')}: ${listed([...seen])}. ${rest}`,
    marks: { x: { marked } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ x }) => [new Set(x).size],
  solveSlowly: ({ x }) =>
    x.length <= 2000 ? [x.filter((value, at) => x.indexOf(value) === at).length] : undefined,
  conclude,
});
