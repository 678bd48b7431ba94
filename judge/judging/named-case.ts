import type { Oracle, SuiteCase } from '../problem/oracle.ts';
import { isNameIn, nameOf } from '../problem/suite.ts';

export const findNamed = (cases: SuiteCase[], name: string): SuiteCase | undefined =>
  cases.find((item) => isNameIn(item.group, name) && nameOf(item) === name);

/** A large case is made, and then no suite need be. */
export async function findCase(
  oracle: Oracle,
  name: string,
  suite?: SuiteCase[],
): Promise<SuiteCase | undefined> {
  const made = await oracle.large?.find(({ group }) => isNameIn(group, name))?.make();
  return findNamed(made ? [made] : (suite ?? (await oracle.suite())), name);
}
