// The `board` and `graph` options of a game.
import { refuse, utf8Of } from './arguments.js';

/** @import { Source } from './library.js' */

/** @param {unknown} line @returns {line is [string, string]} */
const isLine = (line) =>
  Array.isArray(line) && line.length === 2 && line.every((name) => typeof name === 'string');

/** @param {unknown} board @returns {Source} */
export function boardSource(board) {
  if (typeof board !== 'string' && typeof board !== 'number')
    refuse("board must be a size such as 19, or a description such as '9x13' or 'torus:9'");
  return {
    kind: 'graph',
    key: `${board}`,
    make: (library) => library.call('new_graph', { board: `${board}` }),
  };
}

/** @param {unknown} graph @returns {Source} */
export function graphSource(graph) {
  if (typeof graph === 'string') {
    const bytes = utf8Of(graph, 'graph');
    return { kind: 'graph', make: (library) => library.call('new_graph', {}, { bytes }) };
  }
  if (!Array.isArray(graph) || !Array.from(graph).every(isLine))
    refuse("graph must be an edge list's text, or an array of lines such as ['a', 'b']");
  /** @type {Map<string, number>} */
  const indices = new Map();
  const lines = graph.flat().map((name) => {
    if (!indices.has(name)) indices.set(name, indices.size);
    return indices.get(name);
  });
  const fields = { names: [...indices.keys()], lines };
  return { kind: 'graph', make: (library) => library.call('new_graph', fields) };
}
