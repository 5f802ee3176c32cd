// The ways in which a study begins.
import { ask } from '../shared/api.js';
import { checkSize } from '../shared/files.js';
import { possess, possession, recall, remember } from '../shared/memory.js';
import { boardName } from '../shared/words.js';

/** A study that has just been made, so that its screen need not ask for it again; with its file,
 * which may hold other games too.
 * @typedef {{study: WholeStudy, file?: Blob, isCopy?: boolean}} Fresh */

/** @type {Fresh | null} */
let fresh = null;

/** @param {string} id */
export function takeFresh(id) {
  const taken = fresh?.study.id === id ? fresh : null;
  fresh = null;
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
async function makeStudy(path, body) {
  const study = await ask(path, { body, once: true });
  possess('study', { ...study, title: titleOf(study) });
  return study;
}

/** @param {Fresh} made @param {string} [rest] of the address */
function goTo(made, rest = '') {
  fresh = made;
  location.assign(`#/study/${made.study.id}${rest}`);
}

/** @param {Blob} file @param {number} [game] */
export async function studyFile(file, game = 1) {
  goTo({ study: await makeStudy(`studies/upload?game=${game}`, checkSize(file)), file });
}

/** @param {string} board */
export async function studyBoard(board) {
  goTo({ study: await makeStudy('studies', { board }) }, '/0/edit');
}

/** @param {string} study @param {string} place what follows the id in the address */
export async function copyStudy(study, place) {
  goTo({ study: await makeStudy('studies', { study }), isCopy: true }, `/${place}`);
}

/** One of the server's games, which gets one study however often it is opened. @param {string} game */
export async function studyGame(game) {
  const known = recall(`review.${game}`, '');
  if (possession('study', known)) return location.assign(`#/study/${known}/0/review`);
  const study = await makeStudy('studies', { game });
  remember(`review.${game}`, study.id);
  goTo({ study }, '/0/review');
}
