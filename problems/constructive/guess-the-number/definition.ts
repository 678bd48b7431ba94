import { int, layoutOf, numeral, rowScene, stdioDefinition } from '../../kit/index.ts';
import interactor from './interactor.js?raw';

export interface Input {
  x: number;
}

export const LARGEST = 1e9;

export const layout = layoutOf('x', { x: int(1, LARGEST) });

export default stdioDefinition<Input>({
  layout,
  interactor,
  severalAnswers: true,
  solve: ({ x }) => [['!', x]],
  conclude({ x }) {
    const near = [x - 2, x - 1, x, x + 1].filter((y) => y >= 1 && y <= LARGEST);
    const replies = near.map((y) => (y < x ? 'YES' : 'NO'));
    const row = rowScene(replies, { marked: [near.indexOf(x)] });
    const below = x > 1 ? `, and YES to ${numeral(x - 1)} and all below it` : '';
    return {
      text: `The judge says NO to ${numeral(x)} and all above it${below}. So x is the least y that gets NO.`,
      // Longer numbers would not fit under their cells.
      beside: x < 9999 ? { 'the reply for each y': { ...row, first: near[0] } } : {},
    };
  },
});
