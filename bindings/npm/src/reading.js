// Reading a file into clean SGF, which is the plain data that stands for a record.
import { bytesOf, utf8Of } from './arguments.js';
import { TengenError } from './errors.js';

/** @import { Library, Source } from './library.js' */

/** @param {Library} library @param {unknown} file @param {object} fields
 * @returns {({sgf: string, warnings: string[]} | TengenError)[]} */
export function readGames(library, file, fields) {
  const isText = typeof file === 'string';
  const bytes = isText ? utf8Of(file, 'the record') : bytesOf(file, 'a record that is no string');
  // A string has been decoded already, whatever charset it names.
  const games = library.call('read_games', isText ? { ...fields, encoding: 'UTF-8' } : fields, {
    bytes,
  });
  return games.map((/** @type {any} */ game) =>
    game.error ? new TengenError(game.code, game.error) : game,
  );
}

/** @param {string} sgf @returns {Source} */
export const recordSource = (sgf) => ({
  kind: 'record',
  make: (library) => library.call('new_record', {}, { bytes: utf8Of(sgf, 'the record') }),
});
