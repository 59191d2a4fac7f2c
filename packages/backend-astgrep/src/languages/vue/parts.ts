// The code in a Vue component: its scripts, the values of its directives, and what is between `{{` and `}}`.
import { markupParts } from '../../embedded/markup.js';
import type { Part } from '../../embedded/part.js';

/** A slot's value, and the start of a `v-for`, declare names and are no expressions. */
const DIRECTIVE = /^(?:v-for\s*=\s*["'][\s\S]*?\s(?:in|of)\s|(?:[@:]|v-(?!slot|for\b))[^=]*=\s*["'])/;

export const partsOf = (text: string): Part[] => markupParts(text, { codeAttribute: DIRECTIVE, opener: '{{' });
