<!-- What Frontier makes of a wrong answer, on a slip in Climbing Stairs. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';

  const LINES = [
    'def climbStairs(n):',
    '    a, b = 1, 1',
    '    for _ in range(2, n):',
    '        a, b = b, a + b',
    '    return b',
  ];
  const FAULTY = 2;
</script>

<div
  class="card"
  role="img"
  aria-label="An example: a wrong answer is cut down to its smallest input, the faulty line is marked, and a repair passes every case."
>
  <div class="code">
    {#each LINES as line, index (index)}
      <pre class={{ faulty: index === FAULTY }}><span>{index + 1}</span>{line}</pre>
    {/each}
  </div>
  <dl>
    <dt class="bad"><X />Wrong Answer</dt>
    <dd>Cut down to <code>n = 2</code>: it gives <code>1</code>, not <code>2</code>.</dd>
    <dt class="warn">Line {FAULTY + 1}</dt>
    <dd>The loop stops one turn early.</dd>
    <dt class="good"><Check />A repair</dt>
    <dd><code>range(2, n + 1)</code> passes every case.</dd>
  </dl>
</div>

<style>
  .card {
    overflow: hidden;
  }
  .code {
    padding: 12px 0;
    border-bottom: 1px solid var(--line);
  }
  pre {
    border-left: 3px solid transparent;
    line-height: 1.75;
  }
  pre span {
    margin: 0 14px 0 13px;
    color: var(--text-faint);
  }
  .faulty {
    border-color: var(--warn);
    background: var(--warn-soft);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: start;
    gap: 8px 14px;
    padding: 14px 16px;
    font-size: 13px;
  }
  dt {
    display: flex;
    align-items: center;
    gap: 5px;
    font-weight: 600;
  }
  .warn {
    padding-left: 20px;
  }
  code {
    white-space: nowrap;
  }
</style>
