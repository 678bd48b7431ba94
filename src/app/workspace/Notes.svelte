<script lang="ts">
  import SetAside from './SetAside.svelte';
  import { getTexts } from './texts.ts';

  const texts = getTexts();
</script>

<div>
  <SetAside name="notes" />
  <textarea
    aria-label="Notes"
    placeholder="What was the key idea? What tripped you up? Notes are saved as you type."
    disabled={!texts.ready}
    value={texts.get('notes')?.text ?? ''}
    oninput={(event) => texts.set('notes', event.currentTarget.value)}></textarea>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
  }
  textarea {
    flex: 1;
    font: inherit;
    resize: none;
  }
</style>
