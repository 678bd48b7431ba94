<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { type Language, LANGUAGES } from '../../../judge/languages/language.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { getDrafts } from '../workspace/drafts.ts';
  import { setTexts } from '../workspace/texts.ts';
  import SnippetEditor from './SnippetEditor.svelte';
  import { SNIPPET_NAME, textName } from './snippets.ts';

  let { onclose }: { onclose(): void } = $props();

  const snippets = getDrafts().snippets!;
  setTexts(snippets.texts);
  const uid = $props.id();

  let language = $state<Language>(settings.language);
  /** The snippet on show. Without one, it is the template. */
  let chosen = $state<string>();
  let typed = $state('');
  let isRefused = $state(false);
  let editor = $state<SnippetEditor>();

  const inUse = $derived(snippets.allIn(language).map(({ name }) => name));
  const listed = $derived([...new Set(chosen ? [...inUse, chosen] : inUse)].sort());
  const deleted = $derived(snippets.namesIn(language).filter((name) => !listed.includes(name)));

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isRefused = !SNIPPET_NAME.test(typed.trim());
    if (isRefused) return;
    [chosen, typed] = [typed.trim(), ''];
    await tick();
    editor?.focus();
  }
</script>

{#snippet choice(name?: string)}
  <button class="button quiet" aria-pressed={chosen === name} onclick={() => (chosen = name)}>
    {#if name}<code>{name}</code>{:else}Template{/if}
  </button>
{/snippet}

<Dialog title="Template and snippets" large {onclose}>
  {#snippet tools()}
    <select aria-label="Language" bind:value={language} onchange={() => (chosen = undefined)}>
      {#each Object.entries(LANGUAGES) as [id, { title }] (id)}<option value={id}>
          {title}
        </option>{/each}
    </select>
  {/snippet}
  <div class="sides">
    <div class="stack list">
      {@render choice()}
      <div class="stack tight" role="group" aria-label="Snippets">
        <span class="caption">Snippets</span>
        {#each listed as name (name)}{@render choice(name)}{/each}
      </div>
      <form onsubmit={add}>
        <input
          type="text"
          aria-label="Name of a new snippet"
          placeholder="New snippet"
          autocapitalize="off"
          spellcheck="false"
          aria-invalid={isRefused}
          aria-describedby={isRefused ? uid : undefined}
          bind:value={typed}
        />
        <button class="button icon" aria-label="Add the snippet" title="Add the snippet">
          <Plus />
        </button>
      </form>
      {#if isRefused}
        <p id={uid} class="caption" role="alert">
          A name is one word of up to 40 letters, digits or _, and does not start with a digit.
        </p>
      {/if}
      {#if deleted.length > 0}
        <details>
          <summary class="caption">Deleted</summary>
          <div class="stack tight">
            {#each deleted as name (name)}{@render choice(name)}{/each}
          </div>
        </details>
      {/if}
    </div>
    {#key textName(language, chosen)}
      <SnippetEditor bind:this={editor} {snippets} {language} snippet={chosen} />
    {/key}
  </div>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) / 220px minmax(0, 1fr);
    height: 100%;
  }
  .list {
    padding: 12px;
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }
  .quiet {
    justify-content: start;
  }
  code {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  form {
    display: flex;
    gap: 6px;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  @media (max-width: 700px) {
    .sides {
      grid-template: auto minmax(420px, 1fr) / minmax(0, 1fr);
      height: auto;
      min-height: 100%;
    }
    .list {
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
    .list,
    [role='group'] {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
    }
  }
</style>
