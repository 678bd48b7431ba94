/** The problems that are tested in depth. There are as many however large the catalogue grows. */
import { createRandom } from '../../judge/base/random.ts';
import { sum } from '../../judge/base/sequences.ts';
import { gasLimitOf } from '../../judge/languages/language.ts';
import { loadFolder } from '../../problems/catalogue.ts';
import { ids, open } from '../support/problems.ts';
import { callingOf, drawOf, SEED } from '../support/sampling.ts';

/** A full proof of a costly problem takes minutes, so none is drawn that costs this many times its calling's cheapest. */
const MOST_COSTLY = 1.5;

const MOST_EXPLAINED = 10;

/** Roughly the gas of a full proof. A program that must time out runs to twice its limit. */
async function measured(id) {
  const [{ spec, teaching }, { lock }] = await Promise.all([open(id), loadFolder(id)]);
  const programs = [
    ...spec.solutions.flatMap(({ sources, tooSlow }) =>
      Object.keys(sources).map((language) => ({ language, tooSlow })),
    ),
    ...teaching.mistakes
      .filter(({ verdict }) => verdict === 'time-limit')
      .map(() => ({ language: 'js', tooSlow: true })),
  ];
  const onSuite =
    2.5e5 * spec.caseCount +
    5 * (lock?.heaviest ?? 0) +
    5e9 * Object.keys(lock?.large ?? {}).length;
  const gas = sum(
    programs.map(
      ({ language, tooSlow }) => onSuite + (tooSlow ? 2 * gasLimitOf(spec, language) : 0),
    ),
  );
  return { id, gas, calling: callingOf(spec.calling) };
}

const all = (await Promise.all(ids.map(measured))).sort((a, b) => a.gas - b.gas);

/** One of each calling. */
export const PROVED = [...new Set(all.map(({ calling }) => calling))].map((calling) => {
  const alike = all.filter((one) => one.calling === calling);
  return createRandom(`${SEED}/${calling}`).pick(
    alike.filter(({ gas }) => gas <= MOST_COSTLY * alike[0].gas),
  ).id;
});

/** Others, from the whole catalogue, whose failures are explained. */
export const EXPLAINED = ids
  .filter((id) => !PROVED.includes(id))
  .sort((a, b) => drawOf(a) - drawOf(b))
  .slice(0, MOST_EXPLAINED);
