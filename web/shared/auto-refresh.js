// Keeping a screen up to date by polling.
import { html, setText } from './dom.js';
import { pause } from './pause.js';
import { sentence } from './wording.js';

const INTERVAL = 3000;

/** Returns the element that shows when a refresh has failed.
 * @param {() => Promise<unknown>} refresh @param {AbortSignal} signal */
export function autoRefresh(refresh, signal) {
  const line = html('p', { class: 'error', role: 'alert' });
  async function repeat() {
    for (let since = new Date(); await pause(INTERVAL), !signal.aborted;) {
      if (document.hidden) continue;
      try {
        await refresh();
        since = new Date();
        setText(line, '');
      } catch (error) {
        const time = since.toLocaleTimeString(undefined, { timeStyle: 'short' });
        setText(line, `This is out of date: it is as it stood at ${time}. ${sentence(error)}`);
      }
    }
  }
  repeat();
  return line;
}
