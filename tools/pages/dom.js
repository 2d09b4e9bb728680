// What every page's script may use.
/* exported part, make, withCode */
'use strict';

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(string | Node)} content
 * @returns {HTMLElement}
 */
function make(tag, className, ...content) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

/**
 * @param {string} sentence What is between `backticks` is code.
 * @returns {(string | Node)[]}
 */
function withCode(sentence) {
  return sentence.split('`').map((piece, at) => (at % 2 ? make('code', '', piece) : piece));
}
