// A student's files in the marking view: coloured by Prism, with remarks under its lines.
/* global Prism, part, make, withCode */
/* exported takeWork, loadWork, showListing, showRemarks, lineOf */
'use strict';

/**
 * @typedef {object} Work
 * @property {string} slug
 * @property {{name: string, source: string}[]} files The name is empty if there is only one.
 * @property {boolean} cut
 * @property {{line: Line, text: string}[]} found What the checker says.
 */

// A larger file is shown without colours, since Prism could take long over it.
const MOST_COLOURED = 100000;
const scriptNonce = document.currentScript?.nonce ?? '';
/** @type {Map<string, Work>} */
const works = new Map();
/** @type {WeakMap<HTMLElement, Line>} */
const linesOfRows = new WeakMap();
/** @type {(row: HTMLElement | undefined) => Line} */
const lineOf = (row) => (row && linesOfRows.get(row)) ?? 0;

/**
 * Each student's script calls this.
 * @param {Work} work
 * @returns {void}
 */
function takeWork(work) {
  works.set(work.slug, work);
}

/**
 * As a script, which is all that a page at a file:// address may load.
 * @param {Person} person
 * @returns {Promise<Work | undefined>}
 */
function loadWork(person) {
  return new Promise((resolve) => {
    if (!person.work) return resolve({slug: '', files: [], cut: false, found: []});
    if (works.has(person.work)) return resolve(works.get(person.work));
    const script = document.createElement('script');
    script.nonce = scriptNonce;
    script.src = `marking/${encodeURIComponent(person.work)}.js`;
    script.onload = script.onerror = () => resolve(works.get(person.work));
    document.head.append(script);
  });
}

/**
 * @param {string} source
 * @returns {HTMLElement[]} A cell for each line.
 */
function colouredLines(source) {
  const cells = [make('td', '')];
  /** @type {(token: PrismToken, kind: string) => void} */
  const add = (token, kind) => {
    if (Array.isArray(token)) return token.forEach((inner) => add(inner, kind));
    if (typeof token !== 'string') return add(token.content, `token-${token.type}`);
    token.split('\n').forEach((text, at) => {
      if (at > 0) cells.push(make('td', ''));
      cells[cells.length - 1].append(kind ? make('span', kind, text) : text);
    });
  };
  add(source.length > MOST_COLOURED ? source : Prism.tokenize(source, Prism.languages.cpp), '');
  return cells;
}

/**
 * @param {Work | undefined} work
 * @returns {HTMLElement[]} A row for each line.
 */
function showListing(work) {
  const rows = [];
  part('listing').replaceChildren();
  for (const {name, source} of work?.files ?? []) {
    if (name) part('listing').append(make('tr', 'file', Object.assign(make('th', '', name), {colSpan: 2})));
    for (const [at, cell] of colouredLines(source).entries()) {
      const row = make('tr', '', make('td', '', `${at + 1}`), cell);
      linesOfRows.set(row, name ? `${name}:${at + 1}` : at + 1);
      part('listing').append(row);
      rows.push(row);
    }
  }
  let note = work?.cut ? 'The rest of the file is not shown.' : '';
  if (rows.length === 0) note = work ? 'There is no source file.' : 'The file cannot be loaded. Keep this page beside its folder, marking.';
  part('listing-note').textContent = note;
  return rows;
}

/**
 * @param {HTMLElement[]} rows
 * @param {{line: Line, text: string, byHand: boolean}[]} remarks
 * @returns {void}
 */
function showRemarks(rows, remarks) {
  part('listing').querySelectorAll('.remark').forEach((row) => row.remove());
  for (const {line, text, byHand} of [...remarks].reverse()) {
    rows.find((row) => lineOf(row) === line)?.after(make('tr', byHand ? 'remark by-hand' : 'remark', make('td', '', '↳'), make('td', '', ...withCode(text))));
  }
}
