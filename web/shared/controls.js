// Controls for choosing one of several.
import { html } from './dom.js';

/** @param {string} name @param {string[][]} choices values and their labels */
export const select = (name, choices) =>
  html(
    'select',
    { name },
    ...choices.map(([value, label]) => html('option', { value }, label ?? value)),
  );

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
