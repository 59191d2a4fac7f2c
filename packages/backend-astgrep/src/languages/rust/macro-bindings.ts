// The code in a macro's brackets, which the grammar leaves as bare tokens. Most of it is expressions, statements or
// items, so it is parsed again as each of those. What fits none is read token by token, and is in doubt.

import type { Binder } from '../../bindings/binder.js';
import { Space, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import { SyntaxNode } from '../../bindings/syntax-node.js';
import { searchFrom } from '../../tree/places.js';
import { ANY_ERROR } from '../../tree/syntax-errors.js';

/** What to put before and after the tokens. They end up as the children of the value of `W`. */
const FRAMES = [
  ['const W:W=[', '\n];'],
  ['const W:W={', '\n};'],
] as const;
const OPENS_ARGUMENTS = /\s*(?:::<[^()\n]*>\s*)?\(|!\s*[([{]/y;

function parsedAgain(b: Binder, tokens: SyntaxNode): SyntaxNode | undefined {
  // `$name` in a macro's own rules stands for anything, as an unknown name does.
  const inner = tokens.text
    .slice(1, -1)
    .replace(/\$(?=\w)/g, '_')
    .replace(/\bstatic ref\b/g, 'static    ');
  for (const [before, after] of FRAMES) {
    const root = b.parse(before + inner + after);
    if (root.find({ rule: ANY_ERROR })) continue;
    return new SyntaxNode(root, b.text, undefined, tokens.start + 1 - before.length).first?.field('value');
  }
  return undefined;
}

function bindBareTokens(b: Binder, tokens: SyntaxNode): void {
  let previous: SyntaxNode | undefined;
  for (const token of tokens.children) {
    const gap = b.text.slice(previous?.end ?? tokens.start, token.start).trim();
    if (token.kind.startsWith('token_')) bindTokens(b, token);
    else if (token.kind === 'self') b.visit(token);
    else if (token.kind === 'identifier' && /\bfn$/.test(gap)) {
      b.declare(token, { kind: 'function', space: Space.callable, scope: b.newScope({ kind: 'members', extends: 0 }) });
    } else if (token.kind === 'identifier') {
      const isMember = /(?:(?<!\.)\.|::)$/.test(gap);
      const subject = gap === '.' || gap === '::' ? (previous?.term ?? UNKNOWN_TERM) : UNKNOWN_TERM;
      const opening = searchFrom(OPENS_ARGUMENTS, b.text, token.end)?.[0];
      const space = opening?.startsWith('!') ? Space.macro : Space.any & ~Space.macro;
      const term = isMember ? b.member(subject, token, space) : b.use(token, space);
      if (opening) b.mark(term, 'call');
      // A bare word may be the macro's own syntax.
      b.termAt(term).isDoubtful ||= !(isMember || opening);
    }
    previous = token;
  }
  b.skip(tokens);
}

/** Returns what the first expression in the brackets comes to. */
export function bindTokens(b: Binder, tokens: SyntaxNode | undefined): TermId {
  if (!tokens) return UNKNOWN_TERM;
  const hasNames = /[A-Za-z]/.test(tokens.text.replace(/"(?:[^"\\]|\\.)*"/g, ''));
  const code = hasNames && tokens.kind === 'token_tree' ? parsedAgain(b, tokens) : undefined;
  if (!code) bindBareTokens(b, tokens);
  b.skip(tokens);
  // The items that a macro is given mostly become items of the place where it is used.
  const isItems = code?.kind === 'block' && b.scopeAt(b.scope).kind !== 'block';
  if (isItems) b.within(b.scope, code);
  else b.visit(code);
  return code?.kind === 'array_expression' ? b.visit(code.first) : UNKNOWN_TERM;
}
