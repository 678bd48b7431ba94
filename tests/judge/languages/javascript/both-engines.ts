import { runInNewContext } from 'node:vm';
import { compile } from '../../../../judge/languages/programs.ts';
import { functionCall } from '../../../../judge/problem/calling.ts';
import { anything } from '../../../../judge/problem/shapes/shape.ts';

const CALLING = functionCall('main', {}, anything());

const asSource = (body) => `function main() {\n${body}\n}`;

export const compileBody = (body) =>
  compile({ source: asSource(body), language: 'js' }, CALLING, {});

export const runProgram = (pool, program) => pool.run({ program, args: '[]', gasLimit: 2e9 });

/** What a function body returns in the sandbox, or how else it ended. */
export async function inSandbox(pool, body) {
  const { ending } = await runProgram(pool, await compileBody(body));
  return ending.kind === 'returned' ? JSON.parse(ending.value) : ending;
}

export const gasOf = async (pool, body) => (await runProgram(pool, await compileBody(body))).gas;

export const onNode = (body, globals = {}) =>
  JSON.parse(runInNewContext(`${asSource(body)} JSON.stringify(main())`, globals));

/** Declares `random(n)`, which gives the same numbers on both engines. */
export const seeded = (seed) =>
  `let seed = ${seed}; const random = (n) => (seed = (seed * 48271) % 2147483647) % n;`;
