/** The cases that are aimed at one program. See docs/suites.md. */
import type { Json } from '../../base/json.ts';
import { largest } from '../../base/sequences.ts';
import type { Constants } from '../../languages/constants.ts';
import { has, type SizedCase } from '../../problem/oracle.ts';
import type { Problem } from '../../problem/problem.ts';
import { isModest } from './drafts.ts';
import { sizeDrafts } from './size-drafts.ts';
import { valueDrafts } from './value-drafts.ts';

export interface Round {
  cases: SizedCase[];
  /** The gas that the program may use on one of them, and on all, before the rest are left out. */
  callLimit: number;
  budget: number;
  /** Its cases are small, so one that runs out of gas may never end. */
  mayBeEndless?: boolean;
  /** How many cases a worker may run ahead. */
  lead: number;
}

/** Everything is counted in gas and not in time, so that the cases are the same on any machine. */
const VALUES = { making: 1.5e8, callLimit: 5e7, budget: 2e8, lead: 32, mayBeEndless: true };
const SIZES = { making: 1.5e8, callLimit: 1e8, budget: 1.2e8, lead: 2 };

/** Only a program that seems to cap its steps meets these, so it should stop itself. */
const HARDEST = { callLimit: 2e10, budget: 1e10, lead: 1 };

/** A bound that is larger stands for infinity, and is no cap on steps. */
const LARGEST_CAP = 1e7;

/** What the judge's own work costs. */
const PRICES = { draft: 1e5, character: 300 };

/** The reference answers this many side by side. */
const BATCH = 4;

export async function aimedRounds(
  { spec, oracle }: Problem,
  suite: SizedCase[],
  constants: Constants,
): Promise<Round[]> {
  const { calling } = spec;
  if (calling.kind === 'stdio' || !has(oracle, 'validate', 'attempt')) return [];
  const { validate, attempt } = oracle;
  const seen = new Set(suite.map(({ args }) => args));

  const answered = async (drafts: Iterable<Json[]>, budget: number): Promise<SizedCase[]> => {
    const cases: SizedCase[] = [];
    let batch: string[] = [];
    const allowance = budget / 8;
    async function settle(): Promise<void> {
      for (const { solved, gas } of await Promise.all(
        batch.map((args) => attempt(args, allowance)),
      )) {
        budget -= gas;
        if (solved) cases.push(solved);
      }
      batch = [];
    }
    for (const args of drafts) {
      const text = JSON.stringify(args);
      budget -= PRICES.draft + PRICES.character * text.length;
      const isNew = seen.size < seen.add(text).size;
      if (isNew && (!spec.own || isModest(calling, args)) && (await validate(args)).kind === 'fair')
        batch.push(text);
      if (batch.length >= BATCH || text.length > 1000) await settle();
      if (budget <= 0) break;
    }
    await settle();
    return cases;
  };

  const cap = largest(constants.bounds.filter((bound) => bound <= LARGEST_CAP));
  return [
    { ...VALUES, cases: await answered(valueDrafts(calling, suite, constants), VALUES.making) },
    { ...SIZES, cases: await answered(sizeDrafts(calling, suite, constants), SIZES.making) },
    { ...HARDEST, cases: (await oracle.hardest?.(cap)) ?? [] },
  ];
}
