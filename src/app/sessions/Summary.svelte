<script lang="ts">
  import { messageOf } from '../../../judge/base/fault.ts';
  import { starterOf } from '../../../judge/languages/starters.ts';
  import { showOutcome } from '../../progress/session.ts';
  import { languageOf, placeOf } from '../../storage/earlier-texts.ts';
  import type { Session } from '../../storage/records.ts';
  import { loadSubmission } from '../contest/explaining.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Difficulty from '../ui/Difficulty.svelte';
  import { showClock, showMoment } from '../ui/time.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getTexts } from '../workspace/texts.ts';
  import GradePicker from './GradePicker.svelte';
  import MeasuredSolve from './MeasuredSolve.svelte';
  import { updateSession } from './sessions.svelte.ts';

  type Props = { session: Session; ended: NonNullable<Session['ended']>; onclose(): void };

  let { session, ended, onclose }: Props = $props();

  const problem = getProblem();
  const texts = getTexts();
  const outcome = $derived(showOutcome(session, problem.own?.isSamplesOnly));
  const { furthest, solvedBy, stated } = $derived(session);
  /** The code in the editor, or else what was written last. Other languages' drafts are left alone. */
  const code = $derived.by(() => {
    const written = texts
      .under(`sitting/${session.id}/`)
      .filter((one) => one.text.trim() && one.text !== starterOf(problem.calling, languageOf(one)!))
      .sort((a, b) => b.updatedAt - a.updatedAt);
    return written.find((one) => languageOf(one) === settings.language) ?? written.at(0);
  });

  const close = (): void => updateSession(session, { closed: true });

  function adopt(): void {
    texts.set(placeOf(code!), code!.text, 'restore');
    changeSettings({ language: languageOf(code!)! });
    close();
  }
</script>

<Dialog title="{session.kind === 'review' ? 'Review' : 'Interview'} summary" {onclose}>
  <div class="stack">
    <p class={['outcome', { good: ended.solved }]}>{outcome}</p>
    <div class="row">
      {problem.title}
      <Difficulty level={problem.difficulty} />
      {#each problem.tags as tag (tag)}<span class="tag">{tag}</span>{/each}
    </div>
    <table class="figures">
      <tbody>
        <tr><th scope="row">Time</th><td>{showClock(session.activeMs)}</td></tr>
        <tr><th scope="row">Failed submits</th><td>{session.failures}</td></tr>
        {#if furthest}
          <tr><th scope="row">Cases passed</th><td>{furthest.passed} of {furthest.total}</td></tr>
        {/if}
      </tbody>
    </table>
    {#if solvedBy && !problem.own?.isSamplesOnly}
      {#await loadSubmission(solvedBy) then submission}
        <MeasuredSolve {submission} {stated} />
      {:catch error}
        <p class="soft">Its growth cannot be shown. {messageOf(error)}</p>
      {/await}
    {/if}
    {#if ended.isAbandoned}
      <p class="soft">
        It was left unfinished on {showMoment(session.startedAt)}, so it gets no grade, and your
        review schedule is unchanged.
      </p>
    {/if}
    <GradePicker />
    {#if code}<p class="soft">
        This code is kept in the problem’s History. So is your draft, if you replace it.
      </p>{/if}
    <div class="row">
      <span class="push"></span>
      {#if code}<a class="button" href={problemHref(problem.id)} onclick={adopt}>
          Make this code my draft
        </a>{/if}
      <a
        class="button primary"
        href={session.kind === 'review' ? '#/' : '#/progress'}
        onclick={close}
      >
        Done
      </a>
    </div>
  </div>
</Dialog>

<style>
  .outcome {
    font-size: 20px;
    font-weight: 650;
  }
</style>
