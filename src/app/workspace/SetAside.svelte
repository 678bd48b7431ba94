<script lang="ts">
  import type { Text } from '../../storage/records.ts';
  import { dismissSetAside } from '../../storage/versions.ts';
  import Value from '../results/Value.svelte';
  import { write } from '../state/storage-health.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { showMoment } from '../ui/time.ts';
  import { replaceText } from './replace-text.ts';
  import { getTexts } from './texts.ts';

  /** Offers back a version of the text `name` that another tab or an import displaced. */
  let { name }: { name: string } = $props();

  const texts = getTexts();
  const other = $derived(texts.stored.setAside.findLast((text) => text.name === name));

  const dismiss = (text: Text) => write(`aside/${text.updatedAt}`, () => dismissSetAside(text));

  function use(text: Text): void {
    const before = texts.get(text.name)?.text ?? '';
    replaceText(
      texts,
      { name: text.name, before, after: text.text, cause: 'restore' },
      'The other version is back.',
    );
    dismiss(text);
  }
</script>

{#if other}
  <Notice tone="warning">
    <details>
      <summary>
        Another version, of {showMoment(other.updatedAt)}, was set aside.
      </summary>
      <Value label="The other version" text={other.text} keepEnd />
    </details>
    {#snippet actions()}
      <button class="button small" onclick={() => use(other)}>Use it</button>
      <button class="button small" onclick={() => dismiss(other)}>
        {other.problemId === 'plans' ? 'Leave it' : 'Leave it in History'}
      </button>
    {/snippet}
  </Notice>
{/if}
