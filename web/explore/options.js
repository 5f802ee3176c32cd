// The options of a search. They last as long as the browser's tab, for each study, so that Back
// returns to the same search.
import { chooseCollection, chooseForTab, chosenOf } from '../collections/catalogue.js';
import { checkLabel, inputField, select, selectField } from '../shared/controls.js';
import { div, html, labelled, link, setChildren } from '../shared/dom.js';
import { loadForTab, storeForTab } from '../shared/storage.js';

const NEXT = [
  ['', 'Either'],
  ['turn', 'Whose turn it is'],
  ['B', 'Black'],
  ['W', 'White'],
];

/** @param {string} name @param {string} label */
const check = (name, label) => checkLabel(html('input', { type: 'checkbox', name }), label);

/** A name that was chosen on a collection's page is matched whole, until it is changed here.
 * @param {string} name @param {Options['values']} values */
function nameFilter(name, values) {
  const text = values[name];
  return text && text === values[`${name}_is`]
    ? { [`${name}_is`]: text }
    : { [name]: text?.trim() };
}

export class Options {
  /** Those to choose from, once they are known. @type {Collection[] | undefined} */
  collections;
  #collection = select('', []);
  #next = selectField('Who plays next', 'next', NEXT);
  #place = check('same_place', 'Only in this place, not slid along');
  #key;

  /** @param {string} study @param {() => void} onChange */
  constructor(study, onChange) {
    this.#key = `explore.${study}`;
    this.#collection.onchange = () => chooseCollection(this.#collection.value);
    const onchange = () => {
      this.values = /** @type {any} */ (Object.fromEntries(new FormData(this.element)));
      storeForTab(this.#key, JSON.stringify(this.values));
      onChange();
    };
    this.element = html(
      'form',
      { class: 'stack options', hidden: true, onchange },
      div(
        'fields',
        labelled('Collection', this.#collection),
        this.#next,
        inputField('Player', { name: 'player', placeholder: 'Part of a name' }),
        inputField('Event', { name: 'event', placeholder: 'Part of a name' }),
        inputField('Dates', { name: 'date', placeholder: '1990..2005' }),
      ),
      ...['player_is', 'event_is'].map((name) => html('input', { type: 'hidden', name })),
      div('', check('same_colours', 'Only these colours, not swapped'), this.#place),
      link('#/collections', 'Add or browse collections'),
    );
    /** What the controls held when one was last changed, so not what is half typed.
     * @type {Record<string, string | undefined>} */
    this.values = JSON.parse(loadForTab(this.#key, '{}'));
    for (const control of /** @type {Iterable<HTMLInputElement>} */ (this.element.elements)) {
      const value = this.values[control.name];
      if (value)
        Object.assign(control, control.type === 'checkbox' ? { checked: true } : { value });
    }
  }

  /** The one to search, which is always the one that the form names. */
  get collection() {
    return this.collections?.find(({ id }) => id === this.#collection.value);
  }

  /** @param {Collection[]} collections */
  offer(collections) {
    const chosen = chosenOf(collections, this.#collection.value);
    if (chosen) chooseForTab(chosen.id);
    this.collections = collections;
    const options = collections.map(({ id, name }) =>
      html('option', { value: id, selected: id === chosen?.id }, name),
    );
    setChildren(this.#collection, ...options);
  }

  /** Shows the options that apply to an area, and gives them as the fields of a search.
   * @param {Area} area @param {Colour} turn */
  apply({ bounds, width, height }, turn) {
    const { next, date, same_colours, same_place } = this.values;
    const slides =
      !!bounds &&
      ((bounds.left > 0 && bounds.right < width - 1) ||
        (bounds.top > 0 && bounds.bottom < height - 1));
    this.#next.hidden = !bounds;
    this.#place.hidden = !slides;
    return {
      next: !bounds || next === 'turn' ? turn : next || undefined,
      ...nameFilter('player', this.values),
      ...nameFilter('event', this.values),
      date: date?.trim().replace(/^(\d{4})\s*[-–]\s*(\d{4})$/, '$1..$2'),
      same_colours: !!same_colours,
      same_place: slides && !!same_place,
    };
  }
}
