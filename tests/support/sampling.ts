import { createRandom } from '../../judge/base/random.ts';

export const SEED = process.env.SAMPLE_SEED ?? '0';

/** Each problem has a draw of its own, so that a new one changes at most one of a sample. */
export const drawOf = (id) => createRandom(`${SEED}/${id}`).int(0, 1e9);

/** The kinds of calling that a sample of problems must cover. */
export const callingOf = ({ kind, inverse, answerIn }) =>
  inverse ? 'round trip' : answerIn === undefined ? kind : 'in place';
