<!-- What tests a solution further than the problem's cases go. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Gauge from '@lucide/svelte/icons/gauge';
  import { newSeed } from '../../../judge/base/random.ts';
  import type { StressPrograms } from '../../../judge/own/stress-programs.ts';
  import { isInteractive } from '../../../judge/problem/calling.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { getAttempts } from './attempts.svelte.ts';
  import { getDrafts } from './drafts.ts';
  import { getPractice } from './practice.ts';
  import { getProblem } from './problem.ts';
  import { stressDraftsOf } from './stress-drafts.ts';
  import { getTexts } from './texts.ts';
  import { getView } from './view.svelte.ts';

  /** `onmissing` opens the program that is still to be written. */
  let { ready, onmissing }: { ready: boolean; onmissing(role: keyof StressPrograms): void } =
    $props();

  const problem = getProblem();
  const texts = getTexts();
  const drafts = getDrafts();
  const attempts = getAttempts();
  const practice = getPractice();
  const view = getView();
  const { lack, ...carried } = problem.workbench;

  const edit = { label: 'Edit the problem', run: () => (location.hash = `#/edit/${problem.id}`) };
  const tell = (text: string) => toast(text, practice.isSession ? undefined : edit);

  function hasInputs({ generator }: StressPrograms): boolean {
    if (generator || carried.generator || !lack) return true;
    onmissing('generator');
    tell(`${lack} Edit it, or write a generator, which prints one small input.`);
    return false;
  }

  function start(programs?: StressPrograms): void {
    view.console = 'result';
    attempts.keepTesting(drafts.current, programs);
  }

  function stress(): void {
    const written = stressDraftsOf(problem, texts, view);
    const hasAnswers = written.brute || carried.brute || isInteractive(problem.calling);
    if (problem.own?.obstacle) tell(problem.own.obstacle);
    else if (hasAnswers) {
      if (hasInputs(written)) start(written);
    } else if (problem.own && problem.features.stress && !written.generator) start();
    else {
      onmissing('brute');
      toast('First write a brute force: a slow solution that is obviously correct.');
    }
  }

  function showInputs(): void {
    const written = stressDraftsOf(problem, texts, view);
    if (hasInputs(written))
      view.open({ kind: 'inputs', generator: written.generator, seed: newSeed() });
  }

  function runLargest(): void {
    if (lack) return tell(lack);
    view.console = 'result';
    attempts.runLargest(drafts.current);
  }
</script>

<IconButton icon={Dices} label="Generated inputs" disabled={!ready} onclick={showInputs} />
{#if problem.own}<IconButton
    icon={Gauge}
    label="Run the largest input"
    disabled={!ready}
    onclick={runLargest}
  />{/if}
<button
  class="button"
  title="Run on fresh cases until one fails"
  disabled={!ready}
  onclick={stress}
>
  <FlaskConical />Stress
</button>
