// Opening a collection's game as a study, which it gets once however often it is opened.
import { api, codeOf } from '../shared/api.js';
import { allOwned, loadAll, loadOwned, store, storeForTab } from '../shared/storage.js';
import { makeStudy, showInPlace } from '../study/new-study.js';
import { chooseCollection, rememberCollection, visitCollection } from './catalogue.js';
import { surplusStudies } from './passing.js';

/** @param {unknown} error */
const nullIfGone = (error) => (codeOf(error) === 'no-study' ? null : Promise.reject(error));

/** One that cannot be deleted now is tried again the next time. */
function dropOldest() {
  for (const { id, token } of surplusStudies())
    api(`studies/${id}/delete`, { body: {}, token })
      .catch(nullIfGone)
      .then(
        () => store(`study.${id}`, null),
        () => {},
      );
}

/** @param {string} shows what the study is of @param {() => Promise<WholeStudy>} make
 * @param {(study: WholeStudy) => boolean} [stillShows] whether the one that was made before will do
 * @returns {Promise<WholeStudy>} */
async function studyOf(shows, make, stillShows = () => true) {
  const owned = allOwned('study').find((each) => each.shows === shows);
  let known = owned && (await api(`studies/${owned.id}`, { token: owned.token }).catch(nullIfGone));
  if (owned && !known) store(`study.${owned.id}`, null);
  if (known && !stillShows(known)) {
    const kept = { ...loadOwned('study', known.id), shows: undefined, isPassing: undefined };
    store(`study.${known.id}`, kept);
    known = null;
  }
  const study = known ?? (await make());
  if (!known || loadOwned('study', study.id)?.isPassing) {
    const marks = { shows, isPassing: true, since: Date.now() };
    store(`study.${study.id}`, { ...loadOwned('study', study.id), ...marks });
  }
  dropOldest();
  return study;
}

/** The key of the node after a move of the game. The keys of the file's main line count up from 0,
 * whatever has been edited since. @param {WholeStudy} study @param {number} move */
function keyAfter({ nodes, keys }, move) {
  for (let key = 0; ; key++) {
    const next = nodes[keys.indexOf(key + 1)];
    if (!next || keys[next.parent] !== key || next.number > move) return key;
  }
}

/** @param {string} id @param {string[]} words its index, and then any move and area
 * @param {AbortSignal} signal */
export async function openGame(id, [index, move = '0', area], signal) {
  const study = await studyOf(`${id}.${index}`, async () => {
    const path = `collections/${id}/sgf?${new URLSearchParams({ index })}`;
    const file = await api(path, { asFile: true, signal });
    rememberCollection(id);
    return makeStudy('studies/upload', file);
  });
  signal.throwIfAborted();
  showInPlace({ study }, `${keyAfter(study, Number(move))}/moves${area ? `-${area}` : ''}`);
}

/** An edit that still waits may be a setup too. @param {WholeStudy} study */
const beginsEmpty = ({ id, nodes: [root] }) =>
  !root.changes.length &&
  root.to_play === 'B' &&
  !loadAll('edit').some(({ study }) => study === id);

/** An empty board, to explore the collection from.
 * @param {string} id @param {string[]} words any filters as a query, and then the board
 * @param {AbortSignal} signal */
export async function openBoard(id, words, signal) {
  const [board, query] = words.reverse();
  await visitCollection(id, signal);
  const study = await studyOf(board, () => makeStudy('studies', { board }), beginsEmpty);
  signal.throwIfAborted();
  chooseCollection(id);
  const filters = Object.fromEntries(new URLSearchParams(query));
  const options = { ...filters, player: filters.player_is, event: filters.event_is };
  storeForTab(`explore.${study.id}`, JSON.stringify(options));
  showInPlace({ study }, '0/explore');
}
