// Checks of arguments, as far as JSON would lose the fault. The module checks types and ranges.
import { TengenError } from './errors.js';

const LONE_SURROGATE = /\p{Surrogate}/u;

/** @param {string} message @returns {never} */
export function refuse(message) {
  throw new TengenError('invalid', message);
}

/** An option that is null counts as absent.
 * @template Value @param {Value} value @returns {value is NonNullable<Value>} */
export const isGiven = (value) => value !== undefined && value !== null;

/** @param {unknown} value @returns {value is object} */
export const isPlainObject = (value) => Object.prototype.toString.call(value) === '[object Object]';

/** Refuses options that are misspelt, which would otherwise be passed over in silence.
 * @template {object} Options @param {Options} options @param {string} names with spaces between */
export function known(options, names) {
  const allowed = names.split(' ');
  if (!isPlainObject(options)) refuse(`the options must be an object, with any of: ${names}`);
  for (const name of Object.keys(options))
    if (!allowed.includes(name)) refuse(`'${name}' is no option here; those are: ${names}`);
  return options;
}

/** Refuses what JSON would drop or turn into null, and text that C would cut short.
 * @param {string} name @param {unknown} value */
function faithfully(name, value) {
  const what = /^\d*$/.test(name) ? 'an item' : name;
  if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    refuse(`${what} cannot be ${value}`);
  if (['bigint', 'function', 'symbol'].includes(typeof value))
    refuse(`${what} cannot be a ${typeof value}`);
  for (const text of [name, value])
    if (typeof text === 'string' && (text.includes('\0') || LONE_SURROGATE.test(text)))
      refuse(`${what} holds a NUL or half a surrogate pair`);
  return value;
}

/** @param {object} fields */
export const encodeFields = (fields) => JSON.stringify(fields, faithfully);

/** A copy that later changes by the caller do not reach.
 * @template {object} Fields @param {Fields} fields @returns {Fields} */
export const copyOf = (fields) => JSON.parse(encodeFields(fields));

/** @param {unknown} data @param {string} name */
export function bytesOf(data, name) {
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (Object.prototype.toString.call(data) === '[object ArrayBuffer]')
    return new Uint8Array(/** @type {ArrayBuffer} */ (data));
  return refuse(`${name} must be bytes, such as a Uint8Array or an ArrayBuffer`);
}

/** @param {string} text @param {string} name */
export function utf8Of(text, name) {
  if (LONE_SURROGATE.test(text)) refuse(`${name} holds half a surrogate pair`);
  return new TextEncoder().encode(text);
}

/** Turns `rules` and `komi` into the fields that the module reads, and keeps the other options.
 * @template {import('./types.js').RuleOptions} Options @param {Options} options */
export function withRuleFields({ rules, komi, ...rest }) {
  if (typeof (rules ?? '') !== 'string')
    refuse("rules must be a string, such as 'chinese' or 'aga ko=positional'");
  if (typeof (komi ?? 0) !== 'number') refuse('komi must be a number');
  const words = rules?.toLowerCase().match(/\S+/g) ?? [];
  const preset = words[0]?.includes('=') ? undefined : words.shift();
  const changes = words.map(
    (word) =>
      word.match(/^(.+?)=(.*)$/)?.slice(1) ?? refuse(`rules: '${word}' is not option=value`),
  );
  // A sum such as 0.1 + 0.2 is as good as its nearest hundredth.
  if (typeof komi === 'number') changes.push(['komi', `${Number(komi.toFixed(9))}`]);
  return { ...rest, preset, changes };
}

/** @param {import('./types.js').Progress<any>} options */
export function checkProgress({ signal, onProgress }) {
  if (isGiven(signal) && typeof signal.throwIfAborted !== 'function')
    refuse('signal must be an AbortSignal');
  if (isGiven(onProgress) && typeof onProgress !== 'function')
    refuse('onProgress must be a function');
}
