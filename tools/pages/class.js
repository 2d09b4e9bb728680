// Sorts, filters and searches the class's grid. The view is kept for as long as the tab is open, so
// Back, a reload and a link from another page find it as it was left.
'use strict';

/**
 * @typedef {object} View
 * @property {number} column The one that is sorted by, or -1.
 * @property {number} sign
 * @property {string} search
 * @property {string} filter
 * @property {boolean} rare The rarer mistakes are shown too.
 * @property {boolean[]} open Of each part that folds.
 * @property {number} link The one that has the focus, or -1.
 * @property {number} top
 */

const grid = /** @type {HTMLTableElement} */ (document.getElementById('grid'));
const searchBox = /** @type {HTMLInputElement} */ (document.getElementById('search'));
const filterBox = /** @type {HTMLSelectElement} */ (document.getElementById('filter'));
const rareBox = /** @type {HTMLInputElement | null} */ (document.getElementById('rare'));
const heads = [...grid.rows[0].cells];
const studentRows = [...grid.tBodies[0].rows];
const folds = [...document.querySelectorAll('details')];
const links = [...document.links];
const names = new Intl.Collator(undefined, {numeric: true});
const order = {column: -1, sign: 1};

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
 * Without letter case, accents or punctuation.
 * @param {string} text
 * @returns {string}
 */
function searchable(text) {
  return text.normalize('NFD').replace(/[^\p{L}\p{N}\s,]|\p{Lm}/gu, '').toLowerCase();
}

/** @returns {void} */
function sortRows() {
  heads.forEach((head) => head.removeAttribute('aria-sort'));
  if (order.column < 0) return;
  heads[order.column].setAttribute('aria-sort', order.sign > 0 ? 'ascending' : 'descending');
  const rows = studentRows.map((row) => ({row, text: row.cells[order.column].textContent || ''}));
  rows.sort((a, b) => order.sign * compare(a.text, b.text));
  grid.tBodies[0].append(...rows.map(({row}) => row));
}

/** @returns {void} */
function filterRows() {
  const words = searchable(searchBox.value).split(/[\s,]+/);
  for (const row of studentRows) {
    const text = searchable(`${row.cells[0].textContent} ${row.cells[1].textContent}`);
    const tags = ['', ...(row.dataset.tags || '').split(' ')];
    row.hidden = !tags.includes(filterBox.value) || !words.every((word) => text.includes(word));
  }
  const count = /** @type {HTMLOutputElement} */ (document.getElementById('shown'));
  count.value = `${studentRows.filter((row) => !row.hidden).length} of ${studentRows.length}`;
  document.body.classList.toggle('with-rare', Boolean(rareBox?.checked));
}

/** @returns {void} */
function keepView() {
  /** @type {View} */
  const view = {
    ...order,
    search: searchBox.value,
    filter: filterBox.value,
    rare: Boolean(rareBox?.checked),
    open: folds.map((fold) => fold.open),
    link: links.findIndex((link) => link === document.activeElement),
    top: scrollY,
  };
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify(view));
  } catch {
    history.replaceState(view, '');
  }
}

/** @returns {View | null} */
function keptView() {
  try {
    return JSON.parse(sessionStorage.getItem(location.pathname) ?? 'null');
  } catch {
    return history.state;
  }
}

/**
 * @param {View} view
 * @returns {void}
 */
function restoreView(view) {
  order.column = view.column < heads.length ? view.column : -1;
  order.sign = view.sign;
  searchBox.value = view.search;
  filterBox.value = view.filter;
  if (rareBox) rareBox.checked = view.rare;
  // A regrade may have changed which parts there are.
  if (view.open.length === folds.length) folds.forEach((fold, at) => { fold.open = view.open[at]; });
  sortRows();
  filterRows();
  links[view.link]?.focus({preventScroll: true});
  scrollTo(0, view.top);
}

heads.forEach((head, column) => head.addEventListener('click', () => {
  order.sign = order.column === column ? -order.sign : 1;
  order.column = column;
  sortRows();
}));
addEventListener('input', filterRows);
addEventListener('keydown', (press) => {
  if (press.key !== '/' || press.target === searchBox) return;
  press.preventDefault();
  searchBox.focus();
});
// The place is noted as the page is left, since a browser limits how often history may be written.
for (const kind of ['click', 'change', 'beforeunload']) addEventListener(kind, keepView);
addEventListener('beforeprint', () => document.querySelector('#flagged')?.closest('details')?.setAttribute('open', ''));
history.scrollRestoration = 'manual';
const lastView = keptView();
if (lastView) restoreView(lastView);
else filterRows();
