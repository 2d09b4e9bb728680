// The class page adds `?class` to its links. A student's copy has no such page to go back to.
/* global part */
'use strict';

part('back').hidden = location.search !== '?class';

// Paper has no way to open it.
addEventListener('beforeprint', () => document.getElementById('checks')?.setAttribute('open', ''));
