/** Tells an edit that works by giving up the method, as a binary search does that looks at every item. */
import { sum } from '../../base/sequences.ts';
import { judgeCases } from '../../judging/judge.ts';
import { sessionOn } from './candidates.ts';
import type { DebugSession } from './finding.ts';
import { referenceGasOn } from './survey.ts';

/** The longest cases that are cheap to run. */
const LARGE = { cases: 6, characters: 60_000, gas: 1e8 };

/** It is slowed on a case where it takes this many times the gas of both the user's program and the reference. */
const SLOWED = { factor: 8, spare: 1e5, cases: 2 };

async function largeCasesOf(session: DebugSession) {
  const cases = session.suite
    .filter(({ args }) => args.length <= LARGE.characters)
    .sort((a, b) => b.args.length - a.args.length)
    .slice(0, LARGE.cases)
    .map(({ args, expected }) => ({ args, expected, callLimit: LARGE.gas }));
  const answered = [];
  for await (const { args, expected, verdict, gas } of judgeCases(session, session.program, cases))
    if (verdict === 'accepted' || verdict === 'wrong-answer')
      answered.push({ args, expected, gas, callLimit: LARGE.gas });
  const reference = await referenceGasOn(session, answered);
  // With no reference solution, a program that stops too soon could not be told from a fast one.
  return answered.flatMap(({ args, expected, gas }, at) =>
    reference[at] > 0
      ? { args, expected, callLimit: SLOWED.factor * Math.max(gas, reference[at]) + SLOWED.spare }
      : [],
  );
}

export function slowingOf(session: DebugSession) {
  let large: Awaited<ReturnType<typeof largeCasesOf>> | undefined;
  return async (source: string): Promise<{ isSlowed: boolean; gas: number }> => {
    large ??= await largeCasesOf(session);
    if (large.length < SLOWED.cases) return { isSlowed: false, gas: 0 };
    const { program } = await sessionOn(session, source);
    const results = [];
    for await (const result of judgeCases(session, program, large)) results.push(result);
    return {
      isSlowed: results.filter(({ verdict }) => verdict === 'time-limit').length >= SLOWED.cases,
      gas: sum(results.map(({ gas }) => gas)),
    };
  };
}
