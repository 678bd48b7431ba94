/** The kinds of calling that a sample of problems must cover. */
export const callingOf = ({ kind, inverse, answerIn }) =>
  inverse ? 'round trip' : answerIn === undefined ? kind : 'in place';
