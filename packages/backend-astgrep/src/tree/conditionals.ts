// `#if` may stand anywhere, and a grammar knows it in only a few places. So its lines are blanked, and its branches are
// read one after the other. Branches that are alternatives for one piece of a statement are first made to fit together.
import { codeOnly, DIRECTIVE, type Edit, withEdits } from './code-text.js';

const CONDITIONAL = /^\s*#\s*(?:(if(?:n?def)?)|(endif)|else(?:if)?|elif(?:n?def)?)\b/;

interface Branch {
  /** Where the directive that ends the branch starts. */
  end: number;
  /** The braces that it leaves open, and those that it closes without having opened them. */
  opens: number[];
  closes: number[];
  /** Its last character of code. */
  last: string;
}

const newBranch = (): Branch => ({ end: 0, opens: [], closes: [], last: '' });
const depthOf = ({ opens, closes }: Branch): number => opens.length - closes.length;

function addBrace(branch: Branch, brace: string, at: number): void {
  if (brace === '{') branch.opens.push(at);
  else if (branch.opens.pop() === undefined) branch.closes.push(at);
}

function addBranch(outer: Branch, { opens, closes, last }: Branch): void {
  for (const at of closes) addBrace(outer, '}', at);
  for (const at of opens) addBrace(outer, '{', at);
  outer.last = last || outer.last;
}

/** Makes each branch but the last stand by itself. Returns those whose braces still count. */
function fitTogether(branches: Branch[], edits: Edit[]): Branch[] {
  const final = branches.at(-1) as Branch;
  return branches.filter((branch) => {
    if (branch === final || final.last === '') return true;
    // Two heads for one body: the first becomes a declaration.
    if (branch.last === ')' && final.last === ')') edits.push([branch.end, branch.end + 1, ';']);
    if (depthOf(branch) === 0 || depthOf(branch) !== depthOf(final)) return true;
    for (const at of [...branch.opens, ...branch.closes]) edits.push([at, at + 1, ';']);
    return false;
  });
}

export function withoutConditionals(text: string): string {
  if (!/^[ \t]*#[ \t]*if/m.test(text)) return text;
  const code = codeOnly(text);
  const edits: Edit[] = [];
  const blanks: Edit[] = [];
  const groups: Branch[][] = [];
  let readTo = 0;
  for (const { 0: line, index } of code.matchAll(DIRECTIVE)) {
    const branch = groups.at(-1)?.at(-1);
    if (branch) {
      const own = code.slice(readTo, index);
      for (const found of own.matchAll(/[{}]/g)) addBrace(branch, found[0], readTo + found.index);
      branch.last = own.trimEnd().at(-1) ?? branch.last;
      branch.end = index;
    }
    readTo = index + line.length;
    const [isConditional, starts, ends] = CONDITIONAL.exec(line) ?? [];
    if (!isConditional) continue;
    // A comment after the directive may go on to the next line, so it stays.
    blanks.push([index, text.slice(index, readTo).includes('/*') ? index + line.trimEnd().length : readTo]);
    if (starts) groups.push([newBranch()]);
    else if (!ends) groups.at(-1)?.push(newBranch());
    else if (branch) {
      const kept = fitTogether(groups.pop() as Branch[], edits);
      const outer = groups.at(-1)?.at(-1);
      if (outer) for (const inner of kept) addBranch(outer, inner);
    }
  }
  return withEdits(text, [...edits, ...blanks]);
}
