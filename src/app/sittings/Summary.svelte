<script lang="ts">
  import { setAside } from '../../storage/texts.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import { write } from '../state/storage-health.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Difficulty from '../ui/Difficulty.svelte';
  import { showClock } from '../ui/time.ts';
  import { getDesk } from '../workspace/desk.svelte.ts';
  import GradePicker from './GradePicker.svelte';
  import { forgetSitting, type Sitting } from './sittings.svelte.ts';

  type Props = { sitting: Sitting; ended: NonNullable<Sitting['ended']>; onclose(): void };

  let { sitting, ended, onclose }: Props = $props();

  const desk = getDesk();
  const { problem } = desk;
  const outcome = $derived(
    ended.solved ? 'Solved' : ended.at === sitting.deadline ? 'Time ran out' : 'Not solved',
  );
  const furthest = $derived(
    desk.submissions
      .filter(({ at }) => at >= sitting.startedAt)
      .toSorted((a, b) => b.passed - a.passed)[0],
  );

  const written = $derived(desk.texts.under(`sitting/${sitting.id}/`));

  /** Whichever of the two does not become the draft is set aside beside it, so neither is lost. */
  function leave(adopt: boolean): void {
    for (const code of written) {
      const name = `draft/${code.name.split('/').at(-1)}`;
      const draft = desk.texts.get(name);
      // Accepted code is among the submissions already.
      const loser = adopt ? draft : !ended.solved && { ...code, name };
      if (loser && draft?.text !== code.text) write(`aside/${code.name}`, () => setAside(loser));
      if (adopt) desk.texts.set(name, code.text);
    }
    forgetSitting(sitting);
  }
</script>

<Dialog title="{sitting.kind === 'review' ? 'Review' : 'Interview'} summary" {onclose}>
  <div class="stack">
    <p class={['outcome', { good: ended.solved }]}>{outcome}</p>
    <div class="row">
      {problem.title}
      <Difficulty level={problem.difficulty} />
      {#each problem.tags as tag (tag)}<span class="tag">{tag}</span>{/each}
    </div>
    <table class="figures">
      <tbody>
        <tr><th scope="row">Time</th><td>{showClock(sitting.activeMs)}</td></tr>
        <tr><th scope="row">Failed submits</th><td>{sitting.failures}</td></tr>
        {#if furthest}
          <tr><th scope="row">Cases passed</th><td>{furthest.passed} of {furthest.total}</td></tr>
        {/if}
      </tbody>
    </table>
    <GradePicker />
    {#if written.length > 0}<p class="soft">
        Both this code and your draft are kept, whichever you choose.
      </p>{/if}
    <div class="row">
      <span class="push"></span>
      {#if written.length > 0}<a
          class="button"
          href={problemHref(problem.id)}
          onclick={() => leave(true)}
        >
          Make this code my draft
        </a>{/if}
      <a class="button primary" href="#/progress" onclick={() => leave(false)}>Done</a>
    </div>
  </div>
</Dialog>

<style>
  .outcome {
    font-size: 20px;
    font-weight: 650;
  }
</style>
