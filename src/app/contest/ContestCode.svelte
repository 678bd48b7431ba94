<!-- On an unsolved problem's own page: upsolving goes on from the code that was written in the contest. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { upsolvingQueue } from '../../progress/upsolving.ts';
  import { languageOf } from '../../storage/earlier-texts.ts';
  import Notice from '../ui/Notice.svelte';
  import { getDrafts } from '../workspace/drafts.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getTexts } from '../workspace/texts.ts';
  import { contests } from './contests.svelte.ts';

  const [problem, practice, texts, drafts] = [getProblem(), getPractice(), getTexts(), getDrafts()];

  /** What was written last there, unless its language's draft is newer or the same. */
  const left = $derived.by(() => {
    if (!drafts.ready || !practice.ready) return undefined;
    const queue = upsolvingQueue(contests.all(), practice.submissions, [], Date.now());
    const { contest } = queue.find(({ problemId }) => problemId === problem.id) ?? {};
    const written = contest ? texts.under(`sitting/${contest.id}/`) : [];
    const code = written.sort((a, b) => a.updatedAt - b.updatedAt).at(-1);
    const language = code && languageOf(code);
    if (!language || ['', drafts.sourceOf(language)].includes(code.text)) return undefined;
    const draft = texts.get(drafts.nameOf(language));
    if (draft && draft.updatedAt > code.updatedAt) return undefined;
    return { source: code.text, language, replacesDraft: draft !== undefined };
  });

  const take = () =>
    drafts.replace(left!, 'restore', 'Your code from the contest is in the editor.');

  $effect(() => {
    if (left && !left.replacesDraft) untrack(take);
  });
</script>

{#if left?.replacesDraft}
  <div>
    <Notice>
      You left this unsolved in a contest, with code that is newer than your draft.
      {#snippet actions()}<button class="button small" onclick={take}>
          Go on from it
        </button>{/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    max-width: 760px;
    margin-bottom: 12px;
  }
</style>
