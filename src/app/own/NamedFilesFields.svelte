<script lang="ts">
  import type { OwnProblem } from '../../../judge/own/format.ts';

  let { files = $bindable() }: { files: OwnProblem['namedFiles'] } = $props();

  /** Clearing the box loses no name. */
  let last = { input: 'input.txt', output: 'output.txt' };

  function use(isUsed: boolean): void {
    last = files ?? last;
    files = isUsed ? last : undefined;
  }
</script>

<label class="row option">
  <input
    type="checkbox"
    checked={!!files}
    onchange={({ currentTarget }) => use(currentTarget.checked)}
  />
  Programs may read and write named files
</label>
{#if files}
  <div class="row option">
    <label class="stack tight">
      <span class="caption">Input file</span>
      <input type="text" spellcheck="false" maxlength="100" bind:value={files.input} />
    </label>
    <label class="stack tight">
      <span class="caption">Output file</span>
      <input type="text" spellcheck="false" maxlength="100" bind:value={files.output} />
    </label>
  </div>
{/if}

<style>
  .option {
    flex-wrap: nowrap;
  }
  .stack {
    flex: 1;
    min-width: 0;
  }
</style>
