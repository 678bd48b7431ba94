import { expect, test } from 'vitest';
import { showShare } from '../../src/app/results/gas-share.ts';

test('a share of the limit is never rounded to nothing or to all', () => {
  const shares = [1, 10, 234, 996, 4549, 9999, 10_000, 10_003].map((gas) => showShare(gas, 10_000));
  expect(shares).toEqual(['under 0.1%', '0.1%', '2.3%', '10%', '45%', '99%', 'all', 'all']);
});
