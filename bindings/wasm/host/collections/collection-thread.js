// A worker that makes and stores one collection, or else answers questions about any, one at a time.
import { BadIndex, OpenIndexes, makeIndex } from '../../collections/indexes.js';
import { jsonAnswer, notDownloaded, outOfMemory, refusal } from '../answers.js';
import { fetchModule } from '../files.js';
import { described, noCollection, storageRefusal } from './answers.js';
import { LARGEST_INDEX, LARGEST_UNPACKED } from './limits.js';
import { TOKEN_LENGTH, randomName } from './random-names.js';
import { storeCollection, storedCollection, storedParts } from './store.js';

const TG_ERROR_MEMORY = 1;
const TG_ERROR_LIMIT = 4;
const READ_SIZE = 4 << 20;
const PROGRESS_PAUSE = 100; // milliseconds

const downloaded = fetchModule('collections').catch(() => null);
/** @type {OpenIndexes | undefined} */
let openIndexes;

/** @param {FromCollectionThread} message */
const tell = (message) => postMessage(message);

/** @param {Blob} file */
async function* partsOf(file) {
  for (let at = 0; at < file.size; at += READ_SIZE)
    yield await file.slice(at, at + READ_SIZE).arrayBuffer();
}

let progressDue = 0;

/** @param {number} games */
function tellProgress(games) {
  if (!games || performance.now() < progressDue) return;
  progressDue = performance.now() + PROGRESS_PAUSE;
  tell({ games });
}

/** @param {unknown} error */
const isOfMemory = (error) =>
  error instanceof WebAssembly.RuntimeError || error instanceof RangeError;

const tooManyGames = () =>
  refusal(503, 'memory', 'this device has too little memory for that: add fewer games at a time');

/** @param {WebAssembly.Module} module @param {CollectionUpload} upload */
async function addCollection(module, { id, name, file }) {
  const content = { size: file.size, parts: partsOf(file) };
  const most = { unpacked: LARGEST_UNPACKED, index: LARGEST_INDEX };
  let made;
  try {
    made = await makeIndex(module, content, most, tellProgress);
  } catch (error) {
    if (isOfMemory(error)) return tooManyGames();
    return refusal(400, 'invalid', 'the file cannot be read: it may have been changed or moved');
  }
  const { status, problem, index, games, unreadable } = made;
  if (status === TG_ERROR_MEMORY) return tooManyGames();
  if (status === TG_ERROR_LIMIT) return refusal(413, 'too-large', problem);
  if (status) return refusal(400, 'invalid', problem);
  const facts = { id, name, games, bytes: index.length, created: Date.now() };
  tell({ games });
  await storeCollection(facts, index);
  const token = randomName(TOKEN_LENGTH); // nothing here asks for it
  return jsonAnswer(201, { ...described(facts), token, unreadable, problem: problem || null });
}

/** The store is asked even about an index that is open, since another tab may have deleted it.
 * @param {OpenIndexes} indexes @param {string} id */
async function openCollection(indexes, id) {
  const facts = await storedCollection(id);
  if (!facts) return noCollection();
  try {
    if (!indexes.has(id)) await indexes.open(id, { size: facts.bytes, parts: storedParts(id) });
    return jsonAnswer(200, {});
  } catch (error) {
    if (!(error instanceof BadIndex)) throw error;
    if (!(await storedCollection(id))) return noCollection();
    const advice = 'delete it, and add its games again';
    return refusal(500, 'damaged', `this collection cannot be read (${error.message}): ${advice}`);
  }
}

/** @param {WebAssembly.Module} module @param {ToCollectionThread} order */
async function answerTo(module, order) {
  if ('upload' in order) return addCollection(module, order.upload);
  openIndexes ??= await OpenIndexes.start(module, LARGEST_INDEX);
  return 'open' in order
    ? openCollection(openIndexes, order.open)
    : openIndexes.ask(order.question);
}

/** @param {ToCollectionThread} order @returns {Promise<FromCollectionThread>} */
async function obey(order) {
  const module = await downloaded;
  if (!module) return { answer: notDownloaded(), isSpent: true };
  try {
    return { answer: await answerTo(module, order) };
  } catch (error) {
    return { answer: isOfMemory(error) ? outOfMemory() : storageRefusal(error), isSpent: true };
  }
}

addEventListener('message', ({ data }) => obey(data).then(tell));
