import {
  between,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
  where,
} from '../../kit/index.ts';
import interactor from './interactor.js?raw';

export interface Input {
  a: number[];
}

export const MOST = 1000;

export const layout = layoutOf('n / a[n]', {
  n: int(1, MOST),
  a: where(between(1, 'n'), { distinct: true }),
});

export default stdioDefinition<Input>({
  layout,
  interactor,
  severalAnswers: true,
  solve: ({ a }) => [['!', ...a]],
  conclude({ a }) {
    const smaller = [...a.keys()].filter((at) => a[at] < a[0]);
    return {
      text: `Each value is one more than the number of smaller ones. "? i 1" gets YES for ${counted(smaller.length, 'place')}, so the first value is ${numeral(a[0])}.`,
      marks: { a: { marked: smaller } },
    };
  },
});
