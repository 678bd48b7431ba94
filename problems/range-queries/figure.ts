import { type LessonFigure, rowScene, stackScene, sum, times } from '../kit/index.ts';

const X = [4, 1, 6, 2, 5];
const [A, B] = [2, 4];
const PREFIX = times(X.length + 1, (count) => sum(X.slice(0, count)));

const sceneOf = (span: [number, number], prefix: number[], marked: number[]) =>
  stackScene({
    x: { ...rowScene(X, { spans: [span] }), first: 1 },
    prefix: rowScene(prefix, { marked }),
  })!;

export default {
  title: 'Prefix sums',
  steps: [
    ...X.map((value, at) => ({
      scene: sceneOf([0, at], PREFIX.slice(0, at + 2), [at + 1]),
      caption: `prefix[${at + 1}] is the one before it and one more item: ${PREFIX[at]} + ${value} = ${PREFIX[at + 1]}.`,
    })),
    {
      scene: sceneOf([A - 1, B - 1], PREFIX, [A - 1, B]),
      caption: `Positions ${A} to ${B} add up to prefix[${B}] − prefix[${A - 1}] = ${PREFIX[B]} − ${PREFIX[A - 1]} = ${PREFIX[B] - PREFIX[A - 1]}.`,
    },
  ],
} satisfies LessonFigure;
