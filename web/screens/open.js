// Opening a link that holds a study. It becomes a study of this browser's, once however often it is opened.
import { contentOf, readLink } from '../links/format.js';
import { api, codeOf } from '../shared/api.js';
import { html } from '../shared/dom.js';
import { load, loadOwned, store } from '../shared/storage.js';
import { makeStudy, showInPlace } from '../study/new-study.js';

/** The study that this link has made before, if it is still there. @param {string} check
 * @returns {Promise<WholeStudy | null>} */
async function earlierStudy(check) {
  const owned = loadOwned('study', load(`link.${check}`, ''));
  if (!owned) return null;
  return api(`studies/${owned.id}`, { token: owned.token }).catch((error) => {
    if (codeOf(error) !== 'no-study') throw error;
    return null;
  });
}

/** @param {string} data @param {string} check */
async function newStudy(data, check) {
  const { title, sgf } = await contentOf(data);
  const study = await makeStudy('studies/upload', sgf);
  store(`link.${check}`, study.id);
  const naming = { body: { title }, token: study.token };
  // The study is whole without its title.
  if (title)
    await api(`studies/${study.id}/rename`, naming).then(
      () => (study.title = title),
      () => {},
    );
  return study;
}

/** A new study's keys are its nodes' numbers, and no edit changes a key.
 * @param {WholeStudy} study @param {import('../links/format.js').NodeChoice} node */
function keyOf({ nodes, keys }, node) {
  if (node !== 'end') return node;
  let end = 0;
  while (nodes[end + 1]?.parent === end) end++; // the main line's nodes come first
  return keys[end];
}

/** @type {ScreenMaker} */
export async function openScreen(words, signal) {
  const { node, data, check } = readLink(words);
  const earlier = await earlierStudy(check);
  const study = earlier ?? (await newStudy(data, check));
  signal.throwIfAborted();
  const openOriginal = async () => {
    const original = await newStudy(data, check);
    showInPlace({ study: original }, keyOf(original, node));
  };
  showInPlace(
    { study, openOriginal: earlier?.stamp ? openOriginal : undefined },
    keyOf(study, node),
  );
  return { title: 'Study', content: html('div') };
}
