<script lang="ts">
  let { lines, current }: { lines: string[]; current?: number } = $props();
</script>

<ol class="well" aria-label="Pseudocode">
  {#each lines as line, index (index)}
    <li aria-current={index === current && 'step'}><code>{line}</code></li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 6px 0;
    list-style: none;
    white-space: normal;
  }
  li {
    padding: 0 10px;
    border-left: 3px solid transparent;
    color: var(--text-soft);
    line-height: 19px;
  }
  code {
    font-size: 12px;
    white-space: pre-wrap;
  }
  li[aria-current='step'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--text);
  }
</style>
