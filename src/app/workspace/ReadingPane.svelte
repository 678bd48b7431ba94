<script lang="ts">
  import { starterOf } from '../../../judge/languages/starters.ts';
  import { earlierTexts, languageOf } from '../../storage/earlier-texts.ts';
  import ContestCode from '../contest/ContestCode.svelte';
  import History from '../history/History.svelte';
  import Submissions from '../results/Submissions.svelte';
  import Description from '../statement/Description.svelte';
  import Editorial from '../statement/Editorial.svelte';
  import StressFailure from '../statement/StressFailure.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { getDrafts } from './drafts.ts';
  import Notes from './Notes.svelte';
  import PlaceInPlan from './PlaceInPlan.svelte';
  import { getPractice } from './practice.ts';
  import { getProblem } from './problem.ts';
  import { getTexts } from './texts.ts';
  import { getView } from './view.svelte.ts';

  const problem = getProblem();
  const texts = getTexts();
  const drafts = getDrafts();
  const practice = getPractice();
  const view = getView();
  const earlier = $derived(
    earlierTexts(texts.stored, practice.session?.id).filter((entry) => {
      const language = languageOf(entry);
      if (language && entry.text === starterOf(problem.calling, language)) return false;
      return !practice.isSession || (language && entry.name === drafts.nameOf(language));
    }),
  );
  const tabs = $derived({
    description: 'Description',
    ...(!practice.hidesHelp && !problem.own && { editorial: 'Editorial' }),
    // Earlier code and notes would give the answer away.
    ...(!practice.isSession && { submissions: 'Submissions', notes: 'Notes' }),
    ...((!practice.isSession || earlier.length > 0 || view.reading === 'history') && {
      history: 'History',
    }),
  });
</script>

<Tabs label="Problem" {tabs} bind:selected={view.reading}>
  {#if view.reading === 'description'}
    {#if !practice.session}<PlaceInPlan /><ContestCode />{/if}
    <StressFailure />
    {#if problem.own}<Lazy load={import('../own/OwnDescription.svelte')}>
        {#snippet children({ default: OwnDescription })}<OwnDescription />{/snippet}
      </Lazy>{:else}<Description />{/if}
  {:else}
    <h1 class="unseen">{problem.title}</h1>
    {#if view.reading === 'editorial'}
      <Editorial />
    {:else if view.reading === 'notes'}<Notes />
    {:else if view.reading === 'history'}<History entries={earlier} />{:else}
      <Submissions />
    {/if}
  {/if}
</Tabs>
