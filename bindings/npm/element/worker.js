// The element's worker. It is started from a blob, which has no address to fetch by, so it asks the
// page for the module and, only once the library has wanted it, for the network.
import { TengenError } from '../src/errors.js';
import { Library, decodeBase64 } from '../src/library.js';
import { readGames, recordSource } from '../src/reading.js';

/** @type {Library} */
let library;

/** @param {{file: string | ArrayBuffer, game: number, encoding?: string}} request */
function recordOf({ file, game, encoding }) {
  const games = readGames(library, file, { encoding, only_first: game === 1 });
  const read = games[game - 1];
  if (!read) throw new Error(`there is no game ${game}: the file has ${games.length}`);
  if (read instanceof TengenError) throw read;
  return { subject: recordSource(read.sgf), warnings: read.warnings };
}

/** @type {Record<string, (request: any) => unknown>} */
const TASKS = {
  showRecord(request) {
    const { subject, warnings } = recordOf(request);
    return { ...library.call('record_to_show', {}, { subject }), warnings };
  },
  setProblem(request) {
    const row = library.call('problem_of_record', { goal: request.goal }, recordOf(request));
    const checked = library.call('check_problem_row', { problem: row });
    const problem = { ...row, goal: checked.goal, best: checked.best, flaw: checked.flaw };
    return { ...checked, problem, question: library.call('answer_problem', { problem }) };
  },
  answer: (request) => library.call('answer_problem', request),
};

/** @param {string} task @param {unknown} request */
function attempt(task, request) {
  try {
    return { result: TASKS[task](request) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : `${error}` };
  }
}

onmessage = ({ data: { module, network, task, request } }) => {
  if (module) library = new Library(new WebAssembly.Module(decodeBase64(module)));
  if (network) library.setBuiltinModel(decodeBase64(network));
  const outcome = attempt(task, request);
  // What was found without the network might differ from what is found with it, so it is dropped.
  postMessage(library.takeMissedModel() ? { wantsNetwork: true } : outcome);
};
