<script lang="ts">
  import Clock from '@lucide/svelte/icons/history';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { clip, counted, showBytes } from '../../../judge/base/text.ts';
  import { LANGUAGES } from '../../../judge/languages/language.ts';
  import { type EarlierText, languageOf } from '../../storage/earlier-texts.ts';
  import CodeBlock from '../editor/CodeBlock.svelte';
  import { LARGE } from '../results/excerpt.ts';
  import Value from '../results/Value.svelte';
  import { toast } from '../state/toasts.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Empty from '../ui/Empty.svelte';
  import Entries from '../ui/Entries.svelte';
  import { showMoment } from '../ui/time.ts';
  import { getDrafts } from '../workspace/drafts.ts';
  import { getTexts } from '../workspace/texts.ts';
  import { getView } from '../workspace/view.svelte.ts';

  let { entries }: { entries: EarlierText[] } = $props();

  const CAUSES: Record<EarlierText['cause'], string> = {
    edit: 'Before an edit',
    reset: 'Before a reset',
    repair: 'Before a repair',
    restore: 'Before a restore',
    import: 'Kept by an import',
    conflict: 'Set aside in a conflict',
    session: 'From a review, interview or contest',
  };

  const texts = getTexts();
  const drafts = getDrafts();
  const view = getView();

  function titleOf(entry: EarlierText): string {
    const language = languageOf(entry);
    if (language) return `${LANGUAGES[language].title} code`;
    if (entry.name.startsWith('brute/')) return 'A brute force';
    if (entry.name.startsWith('generator/')) return 'A generator';
    if (entry.name.startsWith('expected/')) return 'An expected output';
    return entry.name === 'notes' ? 'Notes' : 'A case of your own';
  }

  /** The first line that today's text lacks, which tells one version from the next. */
  function tellingLine(entry: EarlierText): string {
    const language = languageOf(entry);
    if (entry.text.length > LARGE) return entry.text.slice(0, 80);
    const today = language ? drafts.sourceOf(language) : (texts.get(entry.name)?.text ?? '');
    const lines = entry.text
      .trim()
      .split('\n', 200)
      .map((line) => line.trim());
    return clip(lines.find((line) => !today.includes(line)) ?? lines[0], 80);
  }

  const sizeOf = ({ text }: EarlierText): string =>
    text.length > LARGE ? showBytes(text.length) : counted(text.trim().split('\n').length, 'line');

  function restore(entry: EarlierText): void {
    const language = languageOf(entry);
    const message = 'Restored. What it replaced is in History.';
    if (language) return drafts.replace({ source: entry.text, language }, 'restore', message);
    texts.set(entry.name, entry.text, 'restore');
    if (entry.name === 'notes') view.reading = 'notes';
    else {
      view.console = 'cases';
      view.chosenCase = { kind: 'own', name: entry.name };
    }
    toast(message);
  }
</script>

{#if entries.length === 0}
  <Empty
    icon={Clock}
    title="No earlier versions yet"
    text="Code, notes and cases are kept here whenever something replaces them."
  />
{:else}
  <Entries {entries} keyOf={({ name, updatedAt, writer }) => `${name} ${updatedAt} ${writer}`}>
    {#snippet row(entry)}
      <strong>{titleOf(entry)}</strong>
      <span class="soft">{CAUSES[entry.cause]}</span>
      <code class="caption">{tellingLine(entry)}</code>
      <span class="caption">
        {showMoment(entry.updatedAt)} · {sizeOf(entry)}
      </span>
    {/snippet}
    {#snippet detail(entry)}
      {const language = $derived(languageOf(entry))}
      <div class="row">
        <button class="button small" onclick={() => restore(entry)}><Undo />Restore</button>
        {#if language}<span class="push"><CopyButton text={entry.text} what="code" /></span>{/if}
      </div>
      {#if language}
        <CodeBlock source={entry.text} {language} />
      {:else}
        <Value label="Text" text={entry.text} keepEnd />
      {/if}
    {/snippet}
  </Entries>
{/if}

<style>
  code {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    font-weight: 600;
  }
</style>
