// The grammar leaves what is in a macro's brackets as bare tokens. Where those are items, the macro is blanked around them.
import { closerOf, codeOnly, type Edit, withEdits } from '../../tree/code-text.js';
import type { Node, Rule } from '../../tree/node.js';
import { ANY_ERROR } from '../../tree/syntax-errors.js';

/** A macro that stands where an item may. Those that only quote their tokens define nothing. */
const ITEM_MACRO = /(?<=^[ \t]*|[{;] )(?:\w+::)*(?!\w*quote|stringify)\w+! ?[{([]/gm;
const AFTER_ITEM = /(?:^|[;{}\]])\s*$/;
const ITEM_START =
  /^(?:\s*#!?\[[^\]]*\]+)*\s*(?:pub\b|(?:(?:async|unsafe|const|extern)\s+)*(?:fn|struct|enum|union|trait|impl|mod|type|use|static)[\s<]|const\s+\w+\s*:|extern\b|macro_rules!|if\s+#\[|[\w:]+!\s*\{)/;
/** A branch of `cfg_if!`, up to its brace. */
const BRANCH = /\s*(?:else\s+)?(?:if\s+#\[[^\]]*\]\s*)?\{/y;
/** The flags of `bitflags!`, which are read as the fields of their struct. */
const FLAGS = /\bstruct \w+(:\s*\w+)\s*\{/g;

function branchEdits(code: string, start: number): Edit[] {
  const edits: Edit[] = [];
  for (BRANCH.lastIndex = start; ; ) {
    const from = BRANCH.lastIndex;
    if (!BRANCH.test(code)) return edits;
    const closer = closerOf(code, BRANCH.lastIndex - 1);
    const skipped = code.slice(from, BRANCH.lastIndex).search(/\S/);
    edits.push([from + skipped, BRANCH.lastIndex], [closer, closer + 1]);
    BRANCH.lastIndex = closer + 1;
  }
}

function flagEdits(code: string, start: number, end: number): Edit[] {
  return [...code.slice(start, end).matchAll(FLAGS)].flatMap(({ 0: head, 1: type = '', index }) => {
    const open = start + index + head.length - 1;
    const typeStart = start + index + head.indexOf(':');
    const flags = code.slice(open, closerOf(code, open)).matchAll(/\b(const)\s+\w+\s*(=[^;]*;)/dg);
    return [
      [typeStart, typeStart + type.length] as Edit,
      ...[...flags].flatMap(({ indices: [, word = [0, 0], value = [0, 0]] = [] }): Edit[] => [
        [open + word[0], open + word[1]],
        [open + value[0], open + value[1] - 1, ':T'],
        [open + value[1] - 1, open + value[1], ','],
      ]),
    ];
  });
}

/** A macro may have a syntax of its own. An error within a function spoils nothing else. */
function areItems(inner: Node): boolean {
  const rule: Rule = { ...ANY_ERROR, not: { inside: { kind: 'function_item', stopBy: 'end' } } };
  return inner.find({ rule }) === null;
}

export function withMacrosOpened(text: string, parse: (code: string) => Node): string {
  if (!text.includes('!')) return text;
  const code = codeOnly(text);
  const edits: Edit[] = [];
  for (const { 0: head, index } of code.matchAll(ITEM_MACRO)) {
    const start = index + head.length;
    const opening = code.slice(start, start + 20_000);
    if (!ITEM_START.test(opening) || !AFTER_ITEM.test(code.slice(0, index).trimEnd().slice(-1))) continue;
    const end = closerOf(code, start - 1);
    // A `$` means that this is in the definition of another macro.
    if (end === code.length || code.slice(start, end).includes('$')) continue;
    const own = [...flagEdits(code, start, end), ...(/^\s*if\b/.test(opening) ? branchEdits(code, start) : [])];
    const inner = own.map(([from, to, replacement]): Edit => [from - start, to - start, replacement]);
    if (head.includes('cfg_') || areItems(parse(`${withEdits(text.slice(start, end), inner)};`)))
      edits.push([index, start], [end, end + 1, ';'], ...own);
  }
  return withEdits(text, edits);
}
