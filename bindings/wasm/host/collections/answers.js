// The answers about collections that both a tab and its workers give.
import { refusal } from '../answers.js';
import { reasonOf } from '../database.js';

/** @param {CollectionFacts} facts */
export const described = ({ id, name, games, bytes }) => ({
  id,
  name,
  games,
  bytes,
  offered: false,
});

export const noCollection = () =>
  refusal(
    404,
    'no-collection',
    'there is no such collection on this device: it may have been deleted',
  );

/** @param {unknown} error of IndexedDB */
export const storageRefusal = (error) => refusal(507, 'storage', reasonOf(error));
