// What a backup holds of the browser's own storage: progress, names, settings and unsent answers.
import { CARD_CHECKS } from '../coach/card-entries.js';
import { isResult } from '../coach/results.js';
import { SUMMARY_CHECKS } from '../mistakes/summary-entries.js';
import { allEntries, load, store } from '../shared/storage.js';
import { isObject } from './file.js';

/** The host's key never leaves its browser, collections stay where they are, and the rest of these go
 * with their items. */
const LEFT_OUT =
  /^(host$|chosen-collection$|visited-collections$|(collection|seat|study|open-study|set|edit)\.)/;

const PUPIL = /^pupil(\.|$)/;

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';

/** What the page takes for granted of the values under these keys.
 * @type {[RegExp, (value: any, key: string) => boolean][]} */
const CHECKS = [
  [/^(sound$|solved\.)/, (value) => typeof value === 'boolean'],
  [/^(name$|pupil-name$|review\.|link\.|refusal\.)/, isText],
  [/^(claim$|pupil$|pupil\.)/, (value) => isText(value) && value.length === 22],
  ...SUMMARY_CHECKS,
  [/^theme$/, (value) => value === 'dark' || value === 'light'],
  [/^terms$/, (value) => isObject(value) && Object.values(value).every(isText)],
  [/^move\./, (value) => isText(value?.point)],
  [/^answer\./, (value, key) => value?.key === key && isObject(value.body)],
  // An event comes after all the others, so a restored one must leave room for those to come.
  [/^result\./, (value) => isResult(value) && value.since < 1e13],
  [/^(try|grade)\.\w{10}/, () => false],
  [/^card\./, CARD_CHECKS.card],
  [/^try\./, CARD_CHECKS.try],
  [/^grade\./, CARD_CHECKS.grade],
  [/^daily\./, CARD_CHECKS.daily],
];

export const browserEntries = () =>
  Object.fromEntries(allEntries().filter(([key]) => !LEFT_OUT.test(key)));

/** The secrets of those who have solved problems in a browser. @param {Record<string, unknown>} entries */
export const pupilSecrets = (entries) =>
  Object.entries(entries).flatMap(([key, value]) => (PUPIL.test(key) ? `${value}` : []));

/** The secret that this browser has for the pupil who had that one in the backup.
 * @param {Record<string, unknown>} entries @param {unknown} secret */
export function ownSecretFor(entries, secret) {
  const key = Object.keys(entries).find((each) => PUPIL.test(each) && entries[each] === secret);
  return key ? load(key, secret) : secret;
}

/** Stores those that this browser lacks. Returns their keys, and those of the malformed ones.
 * @param {Record<string, unknown>} entries @param {Map<string, string>} ids of the restored items */
export function restoreEntries(entries, ids) {
  /** @type {{added: string[], malformed: string[]}} */
  const keys = { added: [], malformed: [] };
  for (let [key, value] of Object.entries(entries)) {
    if (LEFT_OUT.test(key) || value === null) continue;
    if (CHECKS.some(([pattern, isValid]) => pattern.test(key) && !isValid(value, key))) {
      keys.malformed.push(key);
      continue;
    }
    if (key.startsWith('review.')) {
      // It leads from a game to its study, and both may have other ids here.
      const [game, study] = [ids.get(key.slice('review.'.length)), ids.get(`${value}`)];
      if (!game || !study) continue;
      [key, value] = [`review.${game}`, study];
    }
    if (key.startsWith('link.')) value = ids.get(`${value}`) ?? value; // the study that a link made
    if (load(key, null) !== null) continue;
    store(key, value);
    keys.added.push(key);
  }
  return keys;
}
