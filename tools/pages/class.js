// Sorts the class's grid by the heading that is clicked.
'use strict';

const grid = /** @type {HTMLTableElement} */ (document.getElementById('grid'));
const heads = [...grid.rows[0].cells];
const names = new Intl.Collator(undefined, {numeric: true});

/**
 * Numbers by their value, and anything else as a name.
 * @param {string} left
 * @param {string} right
 * @returns {number}
 */
function compare(left, right) {
  const difference = Number(left) - Number(right);
  return left && right && !Number.isNaN(difference) ? difference : names.compare(left, right);
}

/**
 * A second click on the same heading reverses the order.
 * @param {number} column
 * @returns {void}
 */
function sortBy(column) {
  const sign = heads[column].getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  heads.forEach((head) => head.removeAttribute('aria-sort'));
  heads[column].setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const rows = [...grid.tBodies[0].rows].map((row) => ({row, text: row.cells[column].textContent || ''}));
  rows.sort((a, b) => sign * compare(a.text, b.text));
  grid.tBodies[0].append(...rows.map(({row}) => row));
}

heads.forEach((head, column) => head.addEventListener('click', () => sortBy(column)));
