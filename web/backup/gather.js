// Making a backup: asking the service for each of this browser's games, studies and sets.
import { isUnreachable } from '../shared/api.js';
import { dateText } from '../shared/list-row.js';
import { loadAll } from '../shared/storage.js';
import { browserEntries, pupilSecrets } from './browser-entries.js';
import { LARGEST_BACKUP, backupFile, encoded } from './file.js';
import {
  KINDS,
  allHeld,
  apiWithinLimits,
  historyOf,
  isMissing,
  loadHeld,
  storeHeld,
  tracesOf,
  workThrough,
} from './items.js';

const MOST_PUPILS = 50; // whose results in their browser's own sets the service gives

/** @typedef {import('./items.js').Kind} Kind */

/** Returns the file, the kind of each item in it, and what had to be left out.
 * @param {import('./items.js').Watcher} watcher */
export async function gatherBackup({ signal, onProgress }) {
  const browser = browserEntries();
  // These are read first. One that is sent meanwhile is then in the file twice, and is made once.
  const allEdits = /** @type {Edit[]} */ (loadAll('edit')).reverse();
  const pupils = new URLSearchParams({
    pupils: pupilSecrets(browser).slice(0, MOST_PUPILS).join(),
  });
  const wanted = KINDS.flatMap((kind) =>
    allHeld(kind).flatMap((held) =>
      held.isHidden || held.isPassing ? [] : { kind, held, line: '' },
    ),
  );
  /** @type {import('./items.js').Failure[]} */
  const failures = [];
  let [done, room] = [0, LARGEST_BACKUP - backupFile(browser, []).size];

  /** @param {Kind} kind @param {import('./items.js').Held} held */
  async function lineOf(
    kind,
    { id, token, since = 0, title, otherToken, origin, source, history },
  ) {
    const path = `backup/${id}${kind === 'set' ? `?${pupils}` : ''}`;
    const content = await apiWithinLimits(path, { token }, signal);
    const edits = kind === 'study' ? allEdits.filter(({ study }) => study === id) : undefined;
    const lineage = { origin, source, history };
    const line = encoded({ kind, id, token, otherToken, since, title, ...lineage, edits, content });
    const size = line.length + ',\n'.length;
    if (size > room) throw new Error(`a backup is at most ${LARGEST_BACKUP >> 20} MB`);
    room -= size;
    const [held, traces] = [loadHeld(kind, id), tracesOf({ content, edits })];
    if (held && traces.length)
      storeHeld(kind, id, { ...held, history: historyOf(held.history ?? [], traces) });
    return line;
  }

  await workThrough(wanted, signal, async (each) => {
    const { kind, held } = each;
    try {
      each.line = await lineOf(kind, held);
    } catch (error) {
      if (isUnreachable(error)) throw error;
      const why = isMissing(error) ? 'deleted, or no longer yours' : error;
      failures.push({ name: held.title ?? `A ${kind} of ${dateText(held.since)}`, why });
    }
    onProgress(++done, wanted.length);
  });
  const gathered = wanted.filter(({ line }) => line);
  const lines = gathered.map(({ line }) => line);
  return { file: backupFile(browser, lines), kinds: gathered.map(({ kind }) => kind), failures };
}
