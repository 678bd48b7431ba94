/**
 * Runs generated programs in the sandbox and on Node. DIFFERENTIAL_COUNT says how many, and
 * DIFFERENTIAL_FROM the number of the first. Iterator helpers and Set methods need Node 22.
 */
import { expect, test } from 'vitest';
import { chooseShims } from '../../../../judge/languages/javascript/compile/choose-shims.ts';
import { parseScript } from '../../../../judge/languages/javascript/compile/script.ts';
import { openPool } from '../../../support/judging.ts';
import { inSandbox } from './both-engines.ts';
import { asBody, generate } from './differential/generate.ts';

const COUNT = Number(process.env.DIFFERENTIAL_COUNT ?? 500);
const FROM = Number(process.env.DIFFERENTIAL_FROM ?? 0);
const MOST_REPORTED = 25;
const BATCH_SIZE = 25;

const pool = openPool();

/** Loading costs more than running, so programs go together, if each alone would get the same shims. */
function* batches() {
  const waiting = new Map();
  for (let seed = FROM; seed < FROM + COUNT; seed++) {
    const statements = generate(seed);
    const shims = chooseShims(parseScript(statements.join('\n')).tree).join();
    const batch = [...(waiting.get(shims) ?? []), { seed, statements }];
    waiting.set(shims, batch.length < BATCH_SIZE ? batch : []);
    if (batch.length === BATCH_SIZE) yield batch;
  }
  yield* waiting.values();
}

async function differenceIn(...programs) {
  const body = asBody(programs);
  const ending = await inSandbox(pool, body);
  if (!Array.isArray(ending)) return { sandbox: ending };
  const [sandbox, node] = [ending.flat(), new Function(body)().flat()];
  const at = [...node, undefined].findIndex((line, i) => line !== sandbox[i]);
  return at < 0 ? undefined : { sandbox: sandbox[at], node: node[at] };
}

async function fewestThatDiffer(statements) {
  for (const one of statements) {
    const rest = statements.filter((other) => other !== one);
    if (await differenceIn(rest)) statements = rest;
  }
  return statements;
}

test(
  `${COUNT} generated programs give what they give on Node`,
  { timeout: 60_000 + 200 * COUNT },
  async () => {
    const differences = [];
    for (const batch of batches()) {
      if (!(await differenceIn(...batch.map(({ statements }) => statements)))) continue;
      const before = differences.length;
      for (const { seed, statements: all } of batch) {
        if (!(await differenceIn(all))) continue;
        const statements = await fewestThatDiffer(all);
        differences.push({ seed, statements, ...(await differenceIn(statements)) });
      }
      if (differences.length === before)
        differences.push({ onlyTogether: batch.map(({ seed }) => seed) });
      if (differences.length >= MOST_REPORTED) break;
    }
    expect(differences).toEqual([]);
  },
);
