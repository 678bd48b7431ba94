<!-- One of a problem's own programs, which it may also do without. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { type Language, LANGUAGES, type Solution } from '../../../judge/languages/language.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Lazy from '../ui/Lazy.svelte';

  interface Props {
    title: string;
    about: string;
    program?: Solution;
    /** The one language that it may be in. */
    only?: Language;
    starter(language: Language): string;
  }

  let { title, about, program = $bindable(), only, starter }: Props = $props();

  const uid = $props.id();

  function choose(language: Language): void {
    const isUntouched = !program || program.source === starter(program.language);
    program = { ...program, language, source: isUntouched ? starter(language) : program!.source };
  }

  function remove(): void {
    const before = program;
    program = undefined;
    toast(`The ${title.toLowerCase()} was removed.`, {
      label: 'Undo',
      run: () => (program = before),
    });
  }
</script>

<div class="stack tight" role="group" aria-label={title}>
  <div class="row">
    {#if program}
      <h3>{title}</h3>
      {#if only}<span class="caption">{LANGUAGES[only].title}</span>{:else}<select
          aria-label="Language"
          value={program.language}
          onchange={(event) => choose(event.currentTarget.value as Language)}
        >
          {#each Object.entries(LANGUAGES) as [language, { title }] (language)}<option
              value={language}
            >
              {title}
            </option>{/each}
        </select>{/if}
      <span class="push">
        <IconButton small icon={Trash} label="Remove the {title.toLowerCase()}" onclick={remove} />
      </span>
    {:else}
      <button class="button small" onclick={() => choose(only ?? settings.language)}>
        <Plus />{title}
      </button>
      <span class="caption">{about}</span>
    {/if}
  </div>
  {#each program ? [program.language] : [] as language (language)}
    <div class="code">
      <Lazy load={import('../editor/CodeEditor.svelte')}>
        {#snippet children({ default: Editor })}
          <Editor
            id="{uid}/{language}"
            {language}
            text={program?.source ?? ''}
            completion={settings.completion}
            check={async () => undefined}
            onreplace={() => {}}
            onedit={(source) => (program = { ...program!, source })}
          />
        {/snippet}
      </Lazy>
    </div>
  {/each}
</div>

<style>
  .code {
    height: 240px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
</style>
