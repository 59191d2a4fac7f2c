// Jupyter notebooks: their files, and the languages that their cells may be in.
import { defineLanguage } from '../../rules/language.js';

export const notebook = defineLanguage({
  name: 'notebook',
  aliases: ['ipynb'],
  files: ['.ipynb'],
  grammar: 'none',
  holds: 'python javascript typescript go rust java cpp csharp ruby kotlin scala bash'.split(' '),
  loadParts: () => import('./parts.js'),
});
