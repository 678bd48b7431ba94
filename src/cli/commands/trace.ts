import { writeFile } from 'node:fs/promises';
import { messageOf, Refusal } from '../../../judge/base/fault.ts';
import { times } from '../../../judge/base/sequences.ts';
import { numeral } from '../../../judge/base/text.ts';
import { eventAt } from '../../../judge/explain/trace/frame.ts';
import { narrate } from '../../../judge/explain/trace/narrate.ts';
import { viewSheet } from '../../../judge/explain/trace/search-view.ts';
import { EVENT_CAP, traceSearch } from '../../../judge/explain/trace/trace.ts';
import type { Reference } from '../../../judge/problem/definition.ts';
import { searchOf } from '../../../judge/problem/reference.ts';
import { showArgsBriefly } from '../../../judge/problem/typed/show-args.ts';
import { type Opening, openProblem, readValidCases } from '../inputs.ts';
import { complain, print, printJson } from '../terminal.ts';

interface Options extends Opening {
  start?: number;
  svg?: string;
  steps?: number[];
  json?: boolean;
}

export async function trace(
  id: string,
  file: string,
  { start, svg, steps, json, ...opening }: Options,
) {
  const problem = await openProblem(id, opening);
  const { spec } = problem;
  const teaching: Reference = problem.teaching ?? {};
  const search = searchOf(teaching);
  const cases = await readValidCases(problem, file);
  if (cases.length > 1)
    complain(`The input holds ${cases.length} cases. Only the first is traced.`);
  const args = JSON.parse(cases[0].args);
  const traced = traceSearch(teaching, args, start);
  const { length } = traced.kind;
  if (steps?.some((step) => step > length)) throw new Refusal(`The last step is ${length}.`);
  if (traced.capped) complain(`Only the first ${numeral(EVENT_CAP)} events are kept.`);

  if (svg) {
    const { renderSheet } = await import('../render-sheet.ts');
    const drawing = renderSheet({
      title: spec.title,
      input: showArgsBriefly(spec.calling, args),
      sheet: viewSheet(teaching, args, traced, steps),
    });
    await writeFile(svg, drawing).catch((error) => {
      throw new Refusal(`Cannot write ${svg}: ${messageOf(error)}.`);
    });
  }
  if (json) printJson(times(length, (index) => eventAt(traced, index)));
  else if (svg) print(`Wrote ${svg}.`);
  else
    print(
      times(
        length + 1,
        (step) => `${String(step).padStart(6)}  ${narrate(search, args, traced, step)}`,
      ).join('\n'),
    );
}
