/** A share that is neither nothing nor all is never rounded to either. */
export function showShare(gas: number, limit: number): string {
  const percent = (100 * gas) / limit;
  if (percent >= 100) return 'all';
  if (percent < 0.1) return 'under 0.1%';
  return `${percent < 10 ? Number(percent.toFixed(1)) : Math.min(99, Math.round(percent))}%`;
}
