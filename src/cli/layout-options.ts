import { Refusal } from '../../judge/base/fault.ts';
import type { WithWorkbench } from '../../judge/own/workbench.ts';
import { type Opening, openProblem } from './inputs.ts';

export interface Generating extends Opening {
  layout?: string;
  limits?: string;
  generator?: string;
  largest?: boolean;
  json?: boolean;
}

/** The problem, with the layout that the options give in place of its own. */
export async function openWithLayout(id: string, options: Generating): Promise<WithWorkbench> {
  const { layout, limits, generator, largest } = options;
  if ((layout === undefined) !== (limits === undefined))
    throw new Refusal('--layout and --limits go together.');
  if (generator && (largest || layout))
    throw new Refusal(`--generator does not go with ${largest ? '--largest' : '--layout'}.`);
  const problem = await openProblem(id, options);
  if (layout === undefined) return problem;
  const { withLayout } = await import('../../judge/own/workbench.ts');
  return withLayout(problem, layout, limits!.replace(/;(?!')/g, '\n'));
}
