// What the code at one place is doing, by syntax alone.
import type { Role } from '@grepkit/core';
import type { LanguageRules } from '../rules/symbol-rules.js';
import { errorOver } from '../tree/syntax-errors.js';
import type { Step } from '../tree/tree-paths.js';

const STRINGS =
  /^(?!string_type)\w*(?:string|heredoc|nowdoc)(?:_literal|_body|_expression)?$|^(?:char|character|rune)_literal$|^(?:regex|jsx_text|attribute_value|string_value|string_array|text)$/;
/** Code inside a string. PHP has no node around it, so its variables stand for it. */
const INTERPOLATIONS =
  /interpolat(?:ion|ed_expression|ed_identifier)$|substitution|expansion|^variable_name$|^member_\w+_expression$/;
/** What follows a name that is only the receiver of a call. */
const RECEIVES = /(?:\s*<[^()\n]*>)?\s*[?!&]*(?:\.|->|::(?!<)|\\)/y;
const OPENS_ARGUMENTS = /\s*(?:::<[^()\n]*>\s*)?\(|![([{]/y;
const ENDS_ARGUMENT = /[ *]*[,)]/y;
const QUOTED = /"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)'|\/\/.*|\/\*[\s\S]*?\*\//g;

function follows(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** `comment` or `string`, if that is what holds `index`. `path` runs from the innermost node up. */
export function textRole(path: Step[], index: number, text: string): Role | undefined {
  const [leaf] = path;
  if (leaf?.kind === 'preproc_arg' || leaf?.kind === 'raw_text') {
    for (const { 0: quoted, index: at } of text.slice(leaf.start, leaf.end).matchAll(QUOTED)) {
      if (leaf.start + at > index) break;
      if (index < leaf.start + at + quoted.length) return quoted.startsWith('/') ? 'comment' : 'string';
    }
  }
  for (const { kind, node } of path) {
    if (kind.includes('comment')) return 'comment';
    if (INTERPOLATIONS.test(kind)) return undefined;
    // The keyword `string` is a node of that kind too, without a name.
    if (STRINGS.test(kind) && node.isNamed()) return 'string';
  }
  return undefined;
}

/** Whether a syntax error makes it unsafe to say what the name at the start of `path` is doing. */
export function isInDoubt(path: Step[], text: string): boolean {
  const error = errorOver(path);
  if (!error) return false;
  // A lone name among a call's arguments is a reference whatever it means, as the type in C's `va_arg(list, struct item)` is.
  const isArgument = /^argument/.test(path[path.indexOf(error) + 1]?.kind ?? '');
  return !(
    isArgument &&
    /^\w+[ *]*$/.test(text.slice(error.start, error.end)) &&
    follows(ENDS_ARGUMENT, text, error.end)
  );
}

/** Whether the name that ends at `end` is the one that a call calls. */
export function isCalled(path: Step[], end: number, rules: LanguageRules, text: string): boolean {
  const [leaf, parent] = path;
  const isUnparsed = (step?: Step): boolean =>
    step !== undefined &&
    (step.kind === 'ERROR' || leaf?.kind === 'raw_text' || rules.unparsed?.includes(step.kind) === true);
  if (isUnparsed(leaf) || isUnparsed(parent)) {
    const isKeyword = leaf?.node.isLeaf() === true && !leaf.node.isNamed();
    return !isKeyword && follows(OPENS_ARGUMENTS, text, end);
  }
  if (!leaf?.node.isNamed()) return false;
  const call = path.find((step, depth) => depth > 0 && !rules.callees?.includes(step.kind));
  if (!call || !rules.calls.includes(call.kind)) return false;
  // Go can't tell `run[T]()` from `table[key]()`, and in neither is what the brackets hold called.
  return (
    call.kind === 'command_name' ||
    (text[end] !== ']' && !(follows(RECEIVES, text, end) && (parent !== call || isFirst(leaf, call))))
  );
}

/** In Java and Ruby the receiver and the method are both children of the call. */
function isFirst(leaf: Step, call: Step): boolean {
  return leaf.start === call.start && leaf.end < call.end;
}

/** Whether the name at the end of `path` is being defined as a local. */
export function definesLocal(path: Step[], rules: LanguageRules, text: string): boolean {
  const [leaf] = path;
  if (!leaf) return false;
  if (rules.unparsed?.includes(path[1]?.kind ?? ''))
    return /\b(?:fn|struct|enum) $/.test(text.slice(Math.max(0, leaf.start - 8), leaf.start));
  const at = path.findIndex(
    (step, depth) =>
      depth > 0 &&
      !/^(?:(?:pointer|array)_declarator|expression_list|(?:(?:object|array|tuple)_)?pattern)$/.test(step.kind),
  );
  const holder = path[at];
  const name = holder && rules.locals?.[holder.kind];
  return (
    !!name &&
    /identifier/.test(leaf.kind) &&
    holder.node.fieldChildren(name).some((part) => part.id() === path[at - 1]?.node.id())
  );
}
