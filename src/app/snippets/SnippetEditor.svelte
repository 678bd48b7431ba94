<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { counted } from '../../../judge/base/text.ts';
  import { type Language, LANGUAGES } from '../../../judge/languages/language.ts';
  import { earlierTexts } from '../../storage/earlier-texts.ts';
  import type { Cause } from '../../storage/versions.ts';
  import CodeBlock from '../editor/CodeBlock.svelte';
  import CodeEditor from '../editor/CodeEditor.svelte';
  import { settings } from '../state/settings.svelte.ts';
  import Entries from '../ui/Entries.svelte';
  import { showMoment } from '../ui/time.ts';
  import SetAside from '../workspace/SetAside.svelte';
  import { type Snippets, suppliedSource, textName } from './snippets.ts';

  /** Without a `snippet`, it edits the template. */
  type Props = { snippets: Snippets; language: Language; snippet?: string };

  let { snippets, language, snippet }: Props = $props();

  const name = $derived(textName(language, snippet));
  const source = $derived(snippets.sourceOf(language, snippet));
  const supplied = $derived(suppliedSource(language, snippet));
  const earlier = $derived(earlierTexts(snippets.texts.stored).filter((one) => one.name === name));

  let editor: CodeEditor;
  export const focus = (): void => editor.focus();

  function replace(text: string, cause: Cause): void {
    snippets.texts.set(name, text, cause);
    focus();
  }
</script>

<section aria-label={snippet ?? 'Template'}>
  <div class="stack tight head">
    <div class="row">
      <p class="soft">
        {#if snippet}
          Type <code>{snippet}</code> in your code, and choose it from the suggestions.
        {:else}
          New {LANGUAGES[language].title} drafts on standard input start from this.
        {/if}
        It is saved as you type.
      </p>
      {#if supplied !== undefined}
        <button
          class="button small"
          disabled={source === supplied}
          onclick={() => replace(supplied, 'reset')}
        >
          <RotateCcw />Reset
        </button>
      {/if}
      {#if snippet}
        <button class="button small" disabled={!source} onclick={() => replace('', 'edit')}>
          <Trash />Delete
        </button>
      {/if}
    </div>
    <SetAside {name} />
  </div>
  <div class="code">
    <CodeEditor
      bind:this={editor}
      id="snippets/{name}"
      label={snippet ? 'Snippet' : 'Template'}
      {language}
      text={source}
      completion={settings.completion}
      snippets={snippets.allIn(language).filter((one) => one.name !== snippet)}
      onedit={(text) => snippets.texts.set(name, text)}
    />
  </div>
  {#if earlier.length > 0}
    <details>
      <summary class="caption">History · {counted(earlier.length, 'earlier version')}</summary>
      <div class="versions">
        <Entries entries={earlier} keyOf={({ updatedAt, writer }) => `${updatedAt} ${writer}`}>
          {#snippet row({ updatedAt, text })}
            <span>{showMoment(updatedAt)}</span>
            <span class="caption">{counted(text.trim().split('\n').length, 'line')}</span>
          {/snippet}
          {#snippet detail({ text })}
            <div class="row">
              <button class="button small" onclick={() => replace(text, 'restore')}>
                <Undo />Restore
              </button>
            </div>
            <CodeBlock source={text} {language} />
          {/snippet}
        </Entries>
      </div>
    </details>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }
  .head {
    padding: 10px 16px;
    border-bottom: 1px solid var(--line);
  }
  p {
    flex: 1 1 300px;
    font-size: 13px;
  }
  .code {
    flex: 1 1 0;
    min-height: 120px;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: 8px 16px;
  }
  .versions {
    max-height: 40dvh;
    padding: 8px 16px;
    overflow-y: auto;
  }
</style>
