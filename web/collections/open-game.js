// Opening a collection's game as a study, which it gets once however often it is opened.
import { api, codeOf } from '../shared/api.js';
import { allOwned, loadOwned, store } from '../shared/storage.js';
import { makeStudy, showInPlace } from '../study/new-study.js';
import { chooseCollection } from './catalogue.js';
import { MOST_PASSING, passingStudies } from './passing.js';

/** @param {unknown} error */
const nullIfGone = (error) => (codeOf(error) === 'no-study' ? null : Promise.reject(error));

/** One that cannot be deleted now is tried again the next time. */
function dropOldest() {
  for (const { id, token } of passingStudies().slice(MOST_PASSING))
    api(`studies/${id}/delete`, { body: {}, token })
      .catch(nullIfGone)
      .then(
        () => store(`study.${id}`, null),
        () => {},
      );
}

/** @param {string} shows what the study is of @param {() => Promise<WholeStudy>} make
 * @returns {Promise<WholeStudy>} */
async function studyOf(shows, make) {
  const owned = allOwned('study').find((each) => each.shows === shows);
  const known =
    owned && (await api(`studies/${owned.id}`, { token: owned.token }).catch(nullIfGone));
  if (owned && !known) store(`study.${owned.id}`, null);
  const study = known ?? (await make());
  if (!known || owned?.isPassing) {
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
    return makeStudy('studies/upload', await api(path, { asFile: true, signal }));
  });
  signal.throwIfAborted();
  showInPlace({ study }, `${keyAfter(study, Number(move))}/moves${area ? `-${area}` : ''}`);
}

/** An empty board, to explore the collection from. @param {string} id @param {string} board
 * @param {AbortSignal} signal */
export async function openBoard(id, board, signal) {
  const study = await studyOf(board, () => makeStudy('studies', { board }));
  signal.throwIfAborted();
  chooseCollection(id);
  showInPlace({ study }, '0/explore');
}
