// A list whose rows are made again only when their keys change, so that the focus stays where it is.

export class KeyedList {
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @template T @param {T[]} items
   * @param {(item: T) => string} rowKeyOf differs whenever the row should
   * @param {(item: T) => HTMLElement} make */
  show(items, rowKeyOf, make) {
    const old = this.#rows;
    this.#rows = new Map(
      items.map((item) => [rowKeyOf(item), old.get(rowKeyOf(item)) ?? make(item)]),
    );
    for (const [key, row] of old) if (!this.#rows.has(key)) row.remove();
    let next = this.element.firstElementChild;
    for (const row of this.#rows.values())
      if (row === next) next = row.nextElementSibling;
      else this.element.insertBefore(row, next);
  }
}
