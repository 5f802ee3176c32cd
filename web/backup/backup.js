// Backing up and restoring as the user sees them: a dialog with the progress, and then a report.
import { showDialog } from '../shared/dialog.js';
import { button, div, download, html, paragraph, setChildren, setText } from '../shared/dom.js';
import { isAllStored } from '../shared/storage.js';
import { plural, sentence } from '../shared/wording.js';
import { readBackup } from './file.js';
import { gatherBackup } from './gather.js';
import { countText } from './items.js';
import { restoreBackup } from './restore.js';

const MOST_NAMED = 5; // of the items that failed for one reason
const PROGRESS_INTERVAL = 200; // milliseconds, or each item would cost a frame

/** @param {Child[]} text */
const warning = (...text) => html('p', { class: 'error' }, ...text);

/** Does some work in a dialog, and shows its report or its error there. Closing it stops the work.
 * @param {string} title @param {(watcher: import('./items.js').Watcher) => Promise<Child[]>} work */
async function workInDialog(title, work) {
  const stop = new AbortController();
  const [bar, count] = [html('progress', { 'aria-label': 'Progress' }), html('small')];
  const progress = div('progress', bar, count);
  const report = html('div', { class: 'stack', role: 'status' });
  const close = button('Stop', () => dialog.close());
  const dialog = showDialog(title, progress, report, div('buttons', close));
  dialog.addEventListener('close', () => stop.abort());
  let shownAt = -Infinity;
  /** @param {number} done @param {number} total */
  function onProgress(done, total) {
    if (performance.now() - shownAt < PROGRESS_INTERVAL) return;
    shownAt = performance.now();
    bar.value = done / total;
    setText(count, `${done} of ${total}`);
  }
  const parts = await work({ signal: stop.signal, onProgress }).catch((error) => [
    warning(sentence(error)),
  ]);
  progress.remove();
  setChildren(report, ...parts);
  setText(close, 'Done');
}

/** @param {string} heading @param {import('./items.js').Failure[]} failures */
function failureList(heading, failures) {
  /** @type {Map<string, string[]>} */
  const namesByReason = new Map(failures.map(({ why }) => [sentence(why), []]));
  for (const { name, why } of failures) namesByReason.get(sentence(why))?.push(name);
  const reasons = [...namesByReason].map(([reason, names]) => {
    const more = names.length > MOST_NAMED ? `; and ${names.length - MOST_NAMED} more` : '';
    return paragraph(
      reason,
      html('br'),
      html('small', {}, names.slice(0, MOST_NAMED).join('; '), more),
    );
  });
  return failures.length ? [warning(`${heading}: ${failures.length}.`), ...reasons] : [];
}

/** Hands the user a file with all their things. It never rejects: any error is in its dialog. */
export const downloadBackup = () =>
  workInDialog('Back up', async (watcher) => {
    const { file, kinds, failures } = await gatherBackup(watcher);
    if (watcher.signal.aborted) return [];
    download(file);
    const items = kinds.length ? `${countText(kinds)}, with ` : '';
    return [
      paragraph(
        html('strong', {}, file.name),
        ` holds ${items}your progress and settings.`,
        ' Collections are left out.',
      ),
      paragraph(
        'Keep it to yourself. It holds the keys to your seats, so whoever has it can play as you, ' +
          'and change your studies and sets.',
      ),
      ...failureList('Left out', failures),
      // A browser may hold back a download that comes long after the click.
      button('Download it again', () => download(file)),
    ];
  });

/** @param {string[]} keys of the browser's entries */
function entriesText(keys) {
  const solved = keys.filter((key) => key.startsWith('solved.')).length;
  const results = keys.filter((key) => key.startsWith('result.')).length;
  const reviews = keys.filter((key) => key.startsWith('summary.')).length;
  const daily = keys.filter((key) => /^(card|try|grade|daily)\./.test(key)).length;
  const counts = {
    'solved exercise': solved,
    result: results,
    'reviewed game': reviews,
    setting: keys.length - solved - results - reviews - daily,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) =>
    count ? plural(count, noun) : [],
  );
  return new Intl.ListFormat('en-GB').format(daily ? [...parts, 'your daily problems'] : parts);
}

/** Merges a backup into what is here. It never rejects either. @param {Blob} file */
export const restoreFromFile = (file) =>
  workInDialog('Restore', async (watcher) => {
    const backup = await readBackup(file);
    const { outcomes, failures, entries, interruption } = await restoreBackup(backup, watcher);
    const lines = [
      ['Added', countText(outcomes.added)],
      ['Brought up to date', countText(outcomes.updated)],
      ['Changed on both sides, so you now have both', countText(outcomes.beside)],
      ['Here already, the same or newer', countText(outcomes.present)],
      ['Also restored', entriesText(entries)],
    ].flatMap(([label, text]) =>
      text ? paragraph(`${label}: `, html('strong', {}, text), '.') : [],
    );
    return [
      ...lines,
      !lines.length && !failures.length && !interruption && paragraph('It holds nothing new.'),
      ...failureList('Not restored', failures),
      interruption && warning(sentence(interruption), ' Restore the file again for the rest.'),
      !isAllStored() &&
        warning(
          'This browser cannot store all of it, so keep the file: some will go with this tab.',
        ),
    ];
  });
