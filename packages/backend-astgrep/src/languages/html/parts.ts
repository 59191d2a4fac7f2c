// The code in an HTML page: its scripts, and handlers such as `onclick`.
import { markupParts } from '../../embedded/markup.js';
import type { Part } from '../../embedded/part.js';

export const partsOf = (text: string): Part[] => markupParts(text, { codeAttribute: /^on[a-z]{3,}\s*=\s*["']/i });
