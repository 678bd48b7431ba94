import { expect, test } from 'vitest';
import { workAhead, workNow } from '../../src/app/judging/ahead.ts';

const { signal } = new AbortController();

/** Work that ends when it is told to, or is stopped. */
function held() {
  const work = {
    start: (stop?) =>
      new Promise((resolve, reject) => {
        work.end = resolve;
        stop?.addEventListener('abort', () => reject(stop.reason));
      }),
  };
  return work;
}

test('Run stops the builds of other sources, and leaves that of its own', async () => {
  const [same, other] = [held(), held()];
  const ahead = [workAhead('a', signal, same.start), workAhead('b', signal, other.start)];
  await workNow('a', async () => {});
  for (const work of [same, other]) work.end('built');
  expect(await Promise.all(ahead)).toEqual(['built', undefined]);
});

test('nothing is built ahead while something is judged', async () => {
  const [judging, order] = [held(), []];
  const now = workNow('a', judging.start);
  const ahead = workAhead('b', signal, async () => order.push('built'));
  await new Promise(setImmediate);
  order.push('judged');
  judging.end();
  await Promise.all([now, ahead]);
  expect(order).toEqual(['judged', 'built']);
});
