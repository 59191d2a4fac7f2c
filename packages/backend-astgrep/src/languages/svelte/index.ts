// Svelte: its files, and the languages in them.
import { defineLanguage } from '../../rules/language.js';
import { html } from '../html/index.js';

export const svelte = defineLanguage({
  name: 'svelte',
  files: ['.svelte'],
  grammar: 'none',
  holds: [...html.holds, html.name],
  loadParts: () => import('./parts.js'),
});
