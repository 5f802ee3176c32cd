// Making a study: from a file, an empty board, another study or a game.
import { handOver } from '../collections/hand-over.js';
import { ApiError, api } from '../shared/api.js';
import { LARGEST_FILE } from '../shared/files.js';
import { load, loadOwned, store, storeOwned } from '../shared/storage.js';
import { boardName } from '../shared/wording.js';

/** A study that has just been made, so that its screen need not ask for it again; with its file,
 * which may hold other games too. One that a link made earlier, and that has been edited since, comes
 * with a way to get the link's own.
 * @typedef {{study: WholeStudy, file?: Blob, isCopy?: boolean, openOriginal?: () => Promise<void>}} NewStudy */

/** @type {NewStudy | null} */
let justMade = null;

/** @param {string} id */
export function takeNewStudy(id) {
  const taken = justMade?.study.id === id ? justMade : null;
  justMade = null;
  return taken;
}

/** @param {{black_name?: string | null, white_name?: string | null}} game */
export const playersOf = ({ black_name: black, white_name: white }) =>
  black || white ? `${black || 'Black'} – ${white || 'White'}` : '';

/** @param {StudyState} study */
export const titleOf = ({ title, info }) =>
  title || playersOf(info) || info.name || `A study on ${boardName(info.board)}`;

/** Makes a study that this browser may change. @param {string} path @param {object} body
 * @returns {Promise<WholeStudy>} */
export async function makeStudy(path, body) {
  const study = await api(path, { body, once: true });
  storeOwned('study', { ...study, title: titleOf(study) });
  return study;
}

/** @param {NewStudy} made @param {string} [rest] of the address */
function goTo(made, rest = '') {
  justMade = made;
  location.assign(`#/study/${made.study.id}${rest}`);
}

/** Leaves the present address out of the history. @param {NewStudy} made
 * @param {number | string} hashTail what follows the id in the address */
export function showInPlace(made, hashTail) {
  justMade = made;
  location.replace(`#/study/${made.study.id}/${hashTail}`);
}

/** A pasted link that holds a study will do for a file, whichever host it names. A file that is too
 * large for a study becomes a collection.
 * @param {Blob} file @param {number} [game]
 * @param {boolean} [collects] whether any file of several games becomes one too */
export async function studyFile(file, game = 1, collects = false) {
  if (file.size > LARGEST_FILE) return handOver({ files: [file] });
  const [, hash] = (await file.text()).match(/^\s*https?:[^\s#]*(#\/open\/\S*)\s*$/) ?? [];
  if (hash) return location.assign(hash);
  try {
    const study = await makeStudy(`studies/upload?game=${game}`, file);
    // Only the library can count a file's games, and it does so in making a study.
    if (collects && (study.collection?.length ?? 0) > 1) {
      const token = loadOwned('study', study.id)?.token;
      await api(`studies/${study.id}/delete`, { body: {}, token });
      store(`study.${study.id}`, null);
      handOver({ files: [file] });
    } else goTo({ study, file }, study.reviewed ? '/0/review' : '');
  } catch (error) {
    if (!(error instanceof ApiError) || error.reason !== 'too-large') throw error;
    handOver({ files: [file] });
  }
}

/** Opens the file that was dropped or chosen. Several, or a folder, become a collection.
 * @param {Blob[]} files @param {FileSystemEntry[]} [entries]
 * @param {boolean} [collects] whether an archive or a file of several games does too */
export async function studyOrCollect(files, entries, collects) {
  const [file] = files;
  const isArchive = file instanceof File && /\.(zip|t[gx]z|tar(\.\w+)?)$/i.test(file.name);
  if (entries || files.length > 1 || (collects && isArchive)) handOver({ files, entries });
  else await studyFile(file, 1, collects);
}

/** @param {string} board */
export async function studyBoard(board) {
  goTo({ study: await makeStudy('studies', { board }) }, '/0/edit');
}

/** @param {string} study @param {string} hashTail what follows the id in the address */
export async function copyStudy(study, hashTail) {
  goTo({ study: await makeStudy('studies', { study }), isCopy: true }, `/${hashTail}`);
}

/** One of the server's games, which gets one study however often it is opened. @param {string} game */
export async function studyGame(game) {
  const known = load(`review.${game}`, '');
  if (loadOwned('study', known)) return location.assign(`#/study/${known}/0/review`);
  const study = await makeStudy('studies', { game });
  store(`review.${game}`, study.id);
  goTo({ study }, '/0/review');
}
