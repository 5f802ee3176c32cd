// The controls of forms.
import { html, labelled } from './dom.js';

/** @param {string} name @param {string[][]} choices values and their labels */
export const select = (name, choices) =>
  html('select', { name }, ...choices.map(([value, label]) => html('option', { value }, label)));

/** @param {string} label @param {string} name @param {string[][]} choices @param {Child} [note] */
export const selectField = (label, name, choices, note) =>
  labelled(label, select(name, choices), note);

/** @param {string} label @param {Attributes} attributes @param {string} [note] */
export const inputField = (label, attributes, note) =>
  labelled(label, html('input', attributes), note);

/** @param {HTMLInputElement} box @param {string} [label] */
export const checkLabel = (box, label) => html('label', { class: 'check' }, box, label);

/** @param {string} legend @param {string} name @param {string[][]} choices */
export const radioGroup = (legend, name, choices) =>
  html(
    'fieldset',
    { class: 'radio-group' },
    html('legend', {}, legend),
    ...choices.map(([value, label], i) =>
      html(
        'label',
        {},
        html('input', { type: 'radio', name, value, checked: i === 0 }),
        html('span', {}, label),
      ),
    ),
  );
