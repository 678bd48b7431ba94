<script lang="ts">
  import { dayOf, showDay } from '../../progress/days.ts';
  import { dueDay, GRADES, proposeGrade, showEvidence } from '../../progress/schedule.ts';
  import { today } from '../state/history.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { changeGrade } from './grading.ts';

  const problem = getProblem();
  const practice = getPractice();
  const session = practice.session?.kind === 'contest' ? undefined : practice.session;
  const ofTheDay = $derived(
    practice.reviews.find(
      ({ day }) => day === (session?.ended ? dayOf(session.ended.at) : today()),
    ),
  );
  const review = $derived(!session || ofTheDay?.sittingId === session.id ? ofTheDay : undefined);
</script>

{#if review}
  <div class="row picker">
    <div>
      Next review {showDay(dueDay(practice.reviews), today())}
      <p class="caption">
        Suggested grade: {proposeGrade(review.evidence, problem.difficulty)} ({showEvidence(
          review.evidence,
        )})
      </p>
    </div>
    <div class="row grades" role="group" aria-label="How did it go?">
      {#each GRADES as grade (grade)}
        <button
          class="button small"
          aria-pressed={grade === review.grade}
          onclick={() => changeGrade(review, grade)}
        >
          {grade[0].toUpperCase() + grade.slice(1)}
        </button>
      {/each}
    </div>
  </div>
{:else if ofTheDay && !session?.ended?.isAbandoned}
  <p class="soft">The problem already had a grade for that day, which is kept.</p>
{/if}

<style>
  .picker {
    justify-content: space-between;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 13px;
  }
  .caption {
    font-weight: 400;
  }
  .grades {
    gap: 4px;
  }
</style>
