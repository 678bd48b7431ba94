<script lang="ts">
  import { type Language, LANGUAGES } from '../../../judge/languages/language.ts';
  import { currentTheme } from '../state/settings.svelte.ts';

  let { source, language }: { source: string; language: Language } = $props();

  const COLOUR_LIMIT = 20_000;

  async function colour(text: string, theme: 'light' | 'dark'): Promise<string | undefined> {
    if (text.length > COLOUR_LIMIT) return undefined;
    const { monaco, applyTheme } = await import('./monaco.ts');
    applyTheme(theme);
    return monaco.editor.colorize(text.trimEnd(), LANGUAGES[language].syntax, { tabSize: 2 });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="well" tabindex="0" role="group" aria-label="Code">
  {#await colour(source, currentTheme()).catch(() => undefined)}
    <pre>{source}</pre>
  {:then html}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- Monaco escapes the text it colours -->
    <pre>{#if html}{@html html}{:else}{source}{/if}</pre>
  {/await}
</div>

<style>
  div {
    overflow-x: auto;
    padding: 10px 12px;
  }
  pre {
    font-size: 12px;
  }
</style>
