/** Which key presses are a player's, and which belong to the control that has the focus. */

/** A control that was clicked is done with. One that was reached by Tab is about to be used. */
let wasClicked = false;
addEventListener('pointerdown', () => (wasClicked = true), true);
addEventListener('keydown', ({ key }) => void (key === 'Tab' && (wasClicked = false)), true);

const TAKES_TEXT = 'textarea:not(.inputarea), input:not([type=range], [type=checkbox])';

/** Such as `ArrowUp` or `Shift+ArrowUp`. Nothing for a key that is not the player's. */
export function playerKey(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const target = event.target as HTMLElement;
  const hasOwnUse =
    target.closest('select, .monaco-editor') ||
    (key === ' ' && target.closest('button, summary, input[type=checkbox]'));
  if (ctrlKey || metaKey || altKey || target.closest(TAKES_TEXT) || (hasOwnUse && !wasClicked))
    return undefined;
  return shiftKey ? `Shift+${key}` : key;
}
