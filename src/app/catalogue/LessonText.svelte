<script lang="ts">
  import { LANGUAGE_IDS, LANGUAGES } from '../../../judge/languages/language.ts';
  import { partsOfLesson } from '../../../judge/problem/lesson.ts';
  import { loadLesson } from '../../../problems/lessons.ts';
  import CodeBlock from '../editor/CodeBlock.svelte';
  import { settings } from '../state/settings.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import SteppedFigure from './SteppedFigure.svelte';

  let { track }: { track: string } = $props();

  const CHOICES = LANGUAGE_IDS.filter((id) => LANGUAGES[id].shownIn === id);

  let language = $derived(LANGUAGES[settings.language].shownIn);
</script>

<Lazy load={loadLesson(track)}>
  {#snippet children({ text, figure })}
    <div class="stack">
      {#each partsOfLesson(text, language) as part, index (index)}
        {#if part.isCode}
          <div class="row" role="group" aria-label="Language">
            {#each CHOICES as id (id)}
              <button
                class="button small quiet"
                aria-pressed={id === language}
                onclick={() => (language = id)}
              >
                {LANGUAGES[id].title}
              </button>
            {/each}
          </div>
          <CodeBlock source={part.text} {language} />
        {:else}
          <Markdown text={part.text} />
        {/if}
      {/each}
      <SteppedFigure {figure} />
    </div>
  {/snippet}
</Lazy>
