#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { messageOf, Refusal } from '../../judge/base/fault.ts';
import { LANGUAGE_IDS } from '../../judge/languages/language.ts';
import { description, version } from '../../package.json';
import { cases, list, show } from './commands/browse.ts';
import { explain } from './commands/explain.ts';
import { generate } from './commands/generate.ts';
import { mutate } from './commands/mutate.ts';
import { run } from './commands/run.ts';
import { serve } from './commands/serve.ts';
import { solve } from './commands/solve.ts';
import { stress } from './commands/stress.ts';
import { submit } from './commands/submit.ts';
import { trace } from './commands/trace.ts';
import { verify } from './commands/verify.ts';
import { EXIT, exitForError } from './exit.ts';
import { commandPool } from './node-pool.ts';
import { watchOutput } from './output.ts';
import { complain, inert } from './terminal.ts';

const DEFAULT_PORT = 4752;

const integer = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && +text >= min && +text <= max) return +text;
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

const program = new Command('frontier')
  .description(description)
  .version(version)
  .option('--json', 'print one JSON value')
  .option('--data <folder>', 'the folder that holds your work and your own problems')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(inert(text)) })
  .showHelpAfterError('See frontier --help.')
  .exitOverride()
  .addHelpText(
    'after',
    `
<id> is a problem's id or number, or the path of a problem package, a .json problem,
or a statement in a .txt, .md or .html file.
A solution is a .js, .ts, .py, .cpp or .cc file. A cases file holds one
value a line for each parameter, or name = value pairs; - reads standard input.
Gas counts the work that code does. It stands in for time, and is the same in every run.

Exit status: 0 accepted or done, 1 any other verdict, 2 bad usage or a refused case or file,
3 a fault of the judge.`,
  );

/** `action` gets the arguments and then the options, and may return an exit status. */
function command(usage: string, about: string, action: (...args: never[]) => unknown): Command {
  const added = program.command(usage).description(about);
  if (usage.includes('<solution>')) {
    added.addOption(
      new Option(
        '--language <language>',
        'the solution’s language, if its file name does not say',
      ).choices(LANGUAGE_IDS),
    );
  }
  if (/[<[]id\b/.test(usage))
    added.option('--starter-file <file>', 'the starter code that goes with a statement');
  return added.action(async () => {
    const args = [...added.processedArgs, added.optsWithGlobals()] as never[];
    process.exitCode = ((await action(...args)) as number | undefined) ?? EXIT.done;
  });
}

command('serve', 'serve the app on this machine', serve).option(
  '--port <N>',
  'the port',
  integer(1, 65_535),
  DEFAULT_PORT,
);
command('list', 'list the problems', list);
command('show <id>', 'print a problem’s statement', show).addOption(
  new Option('--starter <language>', 'print starter code instead').choices(LANGUAGE_IDS),
);
command('cases <id>', 'print the hidden suite', cases);
command('solve <id> <cases-file>', 'print the expected answers to your cases', solve);
command('run <id> <solution>', 'judge a solution on the examples', run).option(
  '--input <file>',
  'run this input, or these cases, instead',
);
command('submit <id> <solution>', 'judge a solution on the hidden suite', submit).option(
  '--watch',
  'judge again at each save',
);
command('explain <id> <solution>', 'submit, then look for the bug and a repair', explain).option(
  '--hints <N>',
  'print this many of the problem’s hints (default: one, if there is no repair)',
  integer(0, 100),
);
const generating = (added: Command): Command =>
  added
    .option('--seed <N>', 'the first seed (default: a random one)', integer(0, 2 ** 32))
    .option('--generator <file>', 'a program that reads a seed and a size, and prints an input')
    .option('--layout <text>', 'how an input is laid out, such as "n q / x[n] / q * (a b)"')
    .option(
      '--limits <text>',
      'the layout’s limits, such as "1 <= n, q <= 10^5; 1 <= a <= b <= n"',
    );
generating(
  command('stress <id> <solution>', 'judge new random cases until one fails, or Ctrl+C', stress),
)
  .option('--brute <file>', 'a slow but correct solution that gives the expected answers')
  .option('--cases <N>', 'stop after this many', integer(1, 2 ** 32))
  .option('--largest', 'instead, say whether the largest inputs fit the time and memory');
generating(command('generate <id>', 'print inputs such as stress makes', generate))
  .option('--cases <N>', 'how many (default: 1)', integer(1, 100))
  .option('--largest', 'print the largest input');
command('trace <id> <cases-file>', 'print the reference search’s events for one case', trace)
  .option('--start <K>', 'keep only the K-th start state, from 0', integer(0, 2 ** 32))
  .option('--svg <FILE>', 'also draw four steps into this file')
  .option('--steps <N...>', 'draw these steps instead', (text, steps: number[] = []) => [
    ...steps,
    integer(0, 2 ** 32)(text),
  ]);
command(
  'verify [id...]',
  'check each problem’s cases, solutions and known mistakes against each other',
  verify,
)
  .option('--update', 'prove what has changed, and write the lock files (in a checkout)')
  .addOption(
    new Option('--all', 'with --update, prove what has not changed too').conflicts('quick'),
  )
  .addOption(new Option('--quick', 'trust the lock files that are up to date').conflicts('update'));

command(
  'mutate [id...]',
  'test the hidden suites on mutants of the reference solutions',
  mutate,
).option('--only <line:column...>', 'only the mutants at these places');

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.refused;
  const lead = error instanceof Refusal ? '' : 'The judge failed, so there is no verdict. ';
  complain(lead + messageOf(error));
  return exitForError(error);
}

watchOutput();
// Node's own status for a crash is 1, which would pass for a verdict.
process.on('uncaughtException', (error) => process.exit(report(error)));

program
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = report(error)))
  .finally(commandPool.close);
