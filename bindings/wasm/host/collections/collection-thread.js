// A worker that makes and stores one collection, or else answers questions about any, one at a time.
import { BadIndex, OpenIndexes, makeIndex } from '../../collections/indexes.js';
import { jsonAnswer, notDownloaded, outOfMemory, refusal } from '../answers.js';
import { fetchModule } from '../files.js';
import { described, noCollection, storageRefusal } from './answers.js';
import { LARGEST_INDEX, LARGEST_UNPACKED } from './limits.js';
import { storeCollection, storedCollection, storedParts } from './store.js';

const TG_ERROR_MEMORY = 1;
const TG_ERROR_LIMIT = 4;
const READ_SIZE = 4 << 20;
const PROGRESS_PAUSE = 100; // milliseconds

const downloaded = fetchModule('collections').catch(() => null);
/** @type {OpenIndexes | undefined} */
let indexes;

/** @param {FromCollectionThread} message */
const tell = (message) => postMessage(message);

/** In the form of the service's ids and tokens. @param {number} length */
const randomName = (length) =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(48))))
    .replace(/[+/]/g, '')
    .slice(0, length);

/** @param {Blob} file */
async function* partsOf(file) {
  for (let at = 0; at < file.size; at += READ_SIZE)
    yield await file.slice(at, at + READ_SIZE).arrayBuffer();
}

let progressDue = 0;

/** @param {number} games */
function tellProgress(games) {
  if (performance.now() < progressDue) return;
  progressDue = games && performance.now() + PROGRESS_PAUSE;
  if (games) tell({ games });
}

/** @param {WebAssembly.Module} module @param {{file: Blob, name: string}} upload */
async function addCollection(module, { file, name }) {
  const content = { size: file.size, parts: partsOf(file) };
  const most = { unpacked: LARGEST_UNPACKED, index: LARGEST_INDEX };
  let made;
  try {
    made = await makeIndex(module, content, most, tellProgress);
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof TypeError)) throw error;
    return refusal(400, 'invalid', 'the file cannot be read: it may have been changed or moved');
  }
  const { status, problem, index, games, unreadable } = made;
  if (status === TG_ERROR_MEMORY) return outOfMemory();
  if (status) return refusal(400, status === TG_ERROR_LIMIT ? 'too-large' : 'invalid', problem);
  const facts = { id: randomName(12), name, games, bytes: index.length, created: Date.now() };
  tell({ games });
  await storeCollection(facts, index);
  const token = randomName(22); // nothing here asks for it
  return jsonAnswer(201, { ...described(facts), token, unreadable, problem: problem || null });
}

/** @param {WebAssembly.Module} module @param {CollectionQuestion} question */
async function answerQuestion(module, question) {
  const { id } = question;
  const facts = await storedCollection(id);
  if (!facts) return noCollection();
  indexes ??= await OpenIndexes.start(module, LARGEST_INDEX);
  try {
    if (!indexes.has(id)) await indexes.open(id, { size: facts.bytes, parts: storedParts(id) });
  } catch (error) {
    if (!(error instanceof BadIndex)) throw error;
    if (!(await storedCollection(id))) return noCollection();
    return refusal(500, 'damaged', `this collection cannot be opened: ${error.message}`);
  }
  return indexes.ask(question);
}

/** @param {ToCollectionThread} order @returns {Promise<FromCollectionThread>} */
async function obey(order) {
  const module = await downloaded;
  if (!module) return { answer: notDownloaded(), isSpent: true };
  try {
    const work =
      'file' in order ? addCollection(module, order) : answerQuestion(module, order.question);
    return { answer: await work };
  } catch (error) {
    const isOfMemory = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    return { answer: isOfMemory ? outOfMemory() : storageRefusal(error), isSpent: true };
  }
}

addEventListener('message', ({ data }) => obey(data).then(tell));
