<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { GAS_PER_SECOND } from '../../../judge/base/limits.ts';
  import { counted, numeral, showBytes, showGas } from '../../../judge/base/text.ts';
  import { tellLeftOut } from '../../../judge/judging/left-out.ts';
  import { gasLimitOf, LANGUAGES } from '../../../judge/languages/language.ts';
  import { otherTitle } from '../../../judge/problem/listing.ts';
  import { readStatement } from '../../../judge/problem/statement.ts';
  import Lesson from '../catalogue/Lesson.svelte';
  import MarkButtons from '../marks/MarkButtons.svelte';
  import { listingOf } from '../state/library.svelte.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Difficulty from '../ui/Difficulty.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import EarlierTests from './EarlierTests.svelte';
  import Example from './Example.svelte';
  import Hints from './Hints.svelte';
  import Prose from './Prose.svelte';
  import Tags from './Tags.svelte';

  const problem = getProblem();
  const practice = getPractice();
  const statement = readStatement(problem.statement);
  let lessonOpen = $state(false);
  const knownAs = otherTitle(problem);
  const gasLimit = $derived(gasLimitOf(problem, settings.language));
  const exact = $derived(gasLimit / GAS_PER_SECOND);
  const seconds = $derived(exact < 1 ? Number(exact.toPrecision(1)) : Math.round(exact));
  const constraints = problem.constraints.map((constraint) => `- ${constraint}`);
</script>

<article class="stack loose">
  <div class="stack">
    <div class="row titles">
      <h1>{problem.title}</h1>
      <!-- It may name the method. -->
      {#if knownAs && !practice.hidesHelp}<span class="caption" title="Its commonly known title">
          {knownAs}
        </span>{/if}
    </div>
    {#if !practice.hidesHelp}<div class="row facts">
        <Difficulty level={problem.difficulty} />
        {#if problem.number}<span class="caption" title="Its number on LeetCode">
            #{problem.number}
          </span>{/if}
        {#if problem.cses}<span class="caption" title="It has the format of this problem on CSES">
            CSES {problem.cses}
          </span>{/if}
        <Tags />
        <button class="button small quiet" onclick={() => (lessonOpen = true)}>
          <BookOpen />Lesson
        </button>
        {#if practice.solved}<span class="good solved push">
            <CircleCheck />Solved{practice.isSlower ? ', but slower' : ''}
          </span>{/if}
      </div>
    {/if}
    <MarkButtons />
    <Prose text={statement.story} />
    {#if !practice.session}<EarlierTests />{/if}
  </div>

  {#each problem.examples.keys() as index (index)}<Example {index} />{/each}

  <section class="stack">
    <h2>Constraints</h2>
    <Markdown text={constraints.join('\n')} />
    <p class="soft small">
      Each case may use {showGas(gasLimit)} gas (about {counted(seconds, 'second')}) and {showBytes(
        LANGUAGES[settings.language].memoryLimit,
      )}. Gas counts the work that your code does, and is the same in every run. The {numeral(
        problem.caseCount,
      )} hidden cases are generated on your machine, so they are out of sight but not secret.
      {tellLeftOut(problem, settings.language)}
    </p>
  </section>

  {#if !practice.hidesHelp}<Hints />

    <details>
      <summary><h2>Pitfalls</h2></summary>
      <Prose text={statement.pitfalls} />
    </details>

    <section class="stack">
      <h2>Related problems</h2>
      <ul>
        {#each statement.related as { id, why } (id)}
          <li>
            <a href={problemHref(id)}>{listingOf(id)?.title ?? id}</a>:
            <span class="soft"><Markdown inline text={why} /></span>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</article>

{#if lessonOpen}<Lesson track={problem.track} onclose={() => (lessonOpen = false)} />{/if}

<style>
  article {
    max-width: 760px;
  }
  .titles {
    align-items: baseline;
    gap: 0 10px;
  }
  .facts {
    gap: 6px;
    margin-top: -4px;
  }
  .solved {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    font-size: 12.5px;
    font-weight: 550;
  }
  .small {
    font-size: 13px;
  }
  summary h2 {
    display: inline;
  }
  details[open] summary {
    margin-bottom: 12px;
  }
  ul {
    display: grid;
    gap: 4px;
    margin: 0;
    padding-left: 20px;
  }
</style>
