export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

export const RUN_KEYS = `${MODIFIER}+'`;
export const SUBMIT_KEYS = `${MODIFIER}+Enter`;
/** Monaco's own keys, after which Tab moves the focus. */
export const LEAVE_KEYS = MODIFIER === 'Ctrl' ? 'Ctrl+M' : 'Ctrl+Shift+M';

export function shortcutOf(event: KeyboardEvent): 'run' | 'submit' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.repeat) return undefined;
  if (event.key === 'Enter' && !event.shiftKey) return 'submit';
  // On some layouts the quote key is a dead key, or types another character.
  if (event.key === "'" || event.code === 'Quote') return 'run';
}
