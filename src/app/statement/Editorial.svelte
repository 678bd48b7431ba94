<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Diff from '@lucide/svelte/icons/git-compare-arrows';
  import { shownFor } from '../../../judge/languages/shown.ts';
  import { readStatement } from '../../../judge/problem/statement.ts';
  import { showLabel } from '../complexity/words.ts';
  import CodeBlock from '../editor/CodeBlock.svelte';
  import { settings } from '../state/settings.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Empty from '../ui/Empty.svelte';
  import Hint from '../ui/Hint.svelte';
  import { getDrafts } from '../workspace/drafts.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import Prose from './Prose.svelte';

  const problem = getProblem();
  const drafts = getDrafts();
  const practice = getPractice();
  const view = getView();
</script>

{#if practice.solved || practice.effort.current.editorialSeen}
  <article class="stack loose">
    <h2 class="unseen">Editorial</h2>
    <Prose text={readStatement(problem.statement).editorial} />
    {#each shownFor(problem, settings.language) as { id, title, label, tooSlow, source, language } (id)}
      <section class="stack tight">
        <div class="row">
          <h2>Solution: {title}</h2>
          {#if tooSlow}<span class="tag">Too slow to pass</span>{/if}
          <button
            class="button small quiet push"
            onclick={() => view.open({ kind: 'diff', solution: drafts.current, against: id })}
          >
            <Diff />Compare with draft
          </button>
          <CopyButton text={source} what={title} />
        </div>
        {#if label}
          <p class="soft label">
            <b>{showLabel(label)}</b>{#if problem.sizeMeaning && /\bn\b|ⁿ/.test(showLabel(label))},
              where n is <Hint text={problem.sizeMeaning} />{/if}
          </p>
        {/if}
        <CodeBlock {source} {language} />
      </section>
    {/each}
  </article>
{:else}
  <Empty
    icon={BookOpen}
    title="The editorial gives the answer away"
    text="It opens by itself once you solve the problem. The hints in the description give less away."
  >
    <button class="button" onclick={() => practice.effort.add({ editorialSeen: true })}>
      Show the editorial
    </button>
  </Empty>
{/if}

<style>
  article {
    max-width: 760px;
  }
  .label {
    font-size: 13px;
  }
  b {
    color: var(--text);
    font-weight: 560;
  }
</style>
