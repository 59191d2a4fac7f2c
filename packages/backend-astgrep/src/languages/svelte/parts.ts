// The code in a Svelte component: its scripts, and what is between braces.
import { markupParts } from '../../embedded/markup.js';
import type { Part } from '../../embedded/part.js';

/** Skips the word that starts a block or a tag, and the names that an `each` or an `await` declares after its value. */
const EXPRESSION =
  /^(?:#(?:if|key|each|await)\b|:else\s+if\b|@\w+|\.\.\.|(?![#:]|\/\w+$))((?<=^#(?:each|await))[\s\S]*?(?=\s(?:as|then|catch)\s)|[\s\S]*)/d;

export const partsOf = (text: string): Part[] => markupParts(text, { opener: '{', expression: EXPRESSION });
