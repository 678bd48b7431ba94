export const START = Date.UTC(2026, 4, 10, 12);

/** So many minutes into the contest. */
export const minute = (minutes) => START + minutes * 60_000;

export const submit = (problemId, minutes, verdict = 'accepted') => ({
  problemId,
  sentAt: minute(minutes),
  submissionId: `${problemId} at ${minutes}`,
  verdict,
  passed: 3,
});

export const visit = (problemId, minutes) => ({ problemId, at: minute(minutes) });

/** Of 100 minutes, with the problems a, b and c. */
export const contestWith = (parts = {}) => ({
  id: 'round',
  kind: 'contest',
  title: 'Round',
  problems: ['a', 'b', 'c'].map((id) => ({ id, title: id })),
  startedAt: START,
  deadline: minute(100),
  submits: [],
  visits: [],
  ...parts,
});
