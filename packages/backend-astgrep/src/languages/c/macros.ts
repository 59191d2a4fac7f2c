// With no preprocessor, the grammars of C and C++ take a macro in a declaration for its type or its name, and lose their
// place. A declaration has room for one type and one name, so the words beyond those that look like macros are blanked.
import { blank, codeOnly, DIRECTIVE, type Edit, withEdits } from '../../tree/code-text.js';
import { AGGREGATE, eachHead, type Head, type Word } from './heads.js';

const MACRO = /^(?:[A-Z][A-Z\d_]+|_[A-Z]\w*|__\w+|(?:DECLARE|DEFINE)_\w+|[A-Z]{2,}_[A-Z_]*[a-z]\w*|slots|signals)$/;
const QUALIFIER =
  /^(?:static|extern|const|volatile|restrict|register|inline|typedef|template|typename|virtual|explicit|friend|mutable|const(?:expr|eval|init)|thread_local|noexcept|throw|override|final|try|requires|alignas|asm|__(?:attribute|declspec|extension|inline|forceinline|restrict|thread|asm|const|volatile)_*)$/;
const BUILT_IN = /^(?:void|char|short|int|long|float|double|signed|unsigned|bool|auto|decltype|_*typeof_*|__signed__)$/;
/** What stands before one of these is no part of a declaration. */
const OWN_STATEMENT = /^(?:namespace|using|static_assert|concept|public|protected|private)$/;
/** A macro that defines a name, as `DEFINE_MUTEX(lock)` does. In some, the name is the second argument. */
const DEFINER = /(?:^|_)(?:DEFINE|DECLARE)_|_HEAD$/;
const NAMED_SECOND = /PER_CPU|_EVENT(?:_PRINT|_CONDITION|_FN)?$/;

/** The system's own types, such as `__u32` and `__poll_t`. */
const SYSTEM_TYPE = /^__(?:[us]|[bl]e|int)\d+$|[a-z]_t$/;

const isMacro = ({ text }: Word): boolean => MACRO.test(text) && !BUILT_IN.test(text) && !SYSTEM_TYPE.test(text);
/** A library's inner names, such as `_M_size` and `__first`, look like its attribute macros. */
const mayBeName = ({ text }: Word): boolean => /[a-z]/.test(text) && text.startsWith('_');
/** In `int (*run)(void)`, the name is in the brackets after the type. */
const holdsName = ({ open, end }: Word, code: string): boolean =>
  open !== undefined && /^\(\s*[*&^]/.test(code.slice(open, end));
const isCalled = ({ open }: Word): boolean => open !== undefined;
const hide = ({ start, end }: Word): Edit => [start, end];

/** Turns `DECLARE_WORK(work, run)` into `DECLARE_WORK work`. Nothing if the argument is not a name. */
function asDeclaration({ open = 0, end }: Word, code: string, isSecond: boolean): Edit[] | undefined {
  const argument = isSecond ? /^(\([^,]*,\s*)([A-Za-z_]\w*)\s*[,)[]/ : /^(\(\s*)([A-Za-z_]\w*)\s*[,)]/;
  const [, before, name] = argument.exec(code.slice(open, end)) ?? [];
  if (!before || !name) return undefined;
  const nameStart = open + before.length;
  return [
    [open, nameStart],
    [nameStart + name.length, end],
  ];
}

/** A head with nothing but macros in it, such as `TEST(Cart, Adds)`, `static DEFINE_MUTEX(lock)` or `DWORD FLAGS`. */
function amongMacros(macros: Word[], { words, stop }: Head, code: string): Edit[] {
  const last = macros.at(-1) as Word;
  if (stop === '}' || stop === '' || /^(?:Q_SIGNALS|signals)$/.test(last.text))
    return [...macros.map(hide), ...(stop === ':' ? [[last.end, code.indexOf(':', last.end) + 1] as Edit] : [])];
  const onOwnLines = macros.filter((word, i) => code.slice(word.end, macros[i + 1]?.start ?? 0).includes('\n'));
  const rest = macros.slice(macros.indexOf(onOwnLines.at(-1) as Word) + 1);
  const call = rest.find(isCalled);
  if (!call || rest[0] !== call) return macros.slice(0, call ? -rest.length : -2).map(hide);
  const others = macros.filter((word) => word !== call).map(hide);
  if (stop !== ';' && stop !== '=') return others;
  const defines = DEFINER.test(call.text) || words.some(({ text }) => text === 'static');
  const declaration = defines ? asDeclaration(call, code, NAMED_SECOND.test(call.text)) : undefined;
  // With no underscore it may be a constructor, and with a brace in it, it may hold members.
  const isOnlyCall = stop === ';' && call.text.includes('_') && !code.slice(call.start, call.end).includes('{');
  return declaration ? [...others, ...declaration] : isOnlyCall ? words.map(hide) : others;
}

/** The macros to keep, where a head has only one other word, which is its type or its name. */
function typeOrName(word: Word, macros: Word[], { words, stop }: Head, code: string): (Word | undefined)[] {
  const before = macros.filter(({ start }) => start < word.start);
  const after = macros.slice(before.length);
  if (isCalled(word) && (BUILT_IN.test(word.text) || holdsName(word, code)))
    return /typeof|decltype/.test(word.text) ? [after[0]] : [];
  const names = after.filter(mayBeName);
  const isType =
    BUILT_IN.test(word.text) || word.isPointedTo || /^[A-Z]|::|_t$/.test(word.text) || !before[0] || names[0];
  if (isType && !isCalled(word) && after.length > 0)
    return [names.find(isCalled) ?? names[0] ?? after.find(isCalled) ?? after.at(-1)];
  const hasNoType =
    word.isPointedTo ||
    (stop === ':' && isCalled(word)) ||
    /~|^operator\s+(?!new|delete)\w|(\b\w+)::\1$/.test(word.text) ||
    words.some(({ text }) => text === 'explicit');
  return hasNoType ? [] : [before.findLast(({ isPointedTo }) => isPointedTo) ?? before.at(-1)];
}

/** The words that are a type or a name, or stand for one. `struct node` and `unsigned long` are one word each. */
function significant(words: Word[]): Word[] {
  const kept = words.filter(({ text }) => !QUALIFIER.test(text));
  return kept.flatMap((word, i) => {
    const [previous = '', next = ''] = [kept[i - 1]?.text, kept[i + 1]?.text];
    if ((AGGREGATE.test(word.text) && next) || (BUILT_IN.test(word.text) && BUILT_IN.test(next))) return [];
    return AGGREGATE.test(previous) ? { ...word, text: 'int' } : word;
  });
}

/** Of too many words that don't look like macros, those before the name that are not its type. */
function beforeType(words: Word[]): Word[] {
  const called = words.findIndex((word, i) => i > 0 && isCalled(word));
  const before = words.slice(0, called);
  const type = before.findLast(({ text, isPointedTo }) => isPointedTo || BUILT_IN.test(text));
  if (called === -1) return type ? before.slice(0, before.indexOf(type)) : [];
  return before.filter((word) => word !== (type ?? before.at(-1)));
}

function inDeclaration(head: Head, code: string): Edit[] {
  const words = significant(head.words);
  // In `__pointer(struct item *, next);`, the macro is given a field's type and then its name.
  const [first] = words;
  if (
    first &&
    words.length === 1 &&
    isMacro(first) &&
    /^\(struct [\w *]+, *\w+\)$/.test(code.slice(first.open ?? first.end, first.end))
  )
    return asDeclaration(first, code, true) ?? [];
  const names = words.every(isMacro) && !head.followsType ? words.filter(mayBeName) : [];
  const name = names.find(isCalled) ?? names.at(-1);
  const macros = words.filter((word) => isMacro(word) && word !== name && !holdsName(word, code));
  const plain = words.filter((word) => !macros.includes(word));
  if (plain.length > 2) return [...macros, ...beforeType(plain)].map(hide);
  if (macros.length === 0 || (head.followsType && plain.length === 0)) return [];
  if (plain.length === 0) return amongMacros(macros, head, code);
  const [only] = plain as [Word];
  const kept = plain.length > 1 || head.followsType ? [] : typeOrName(only, macros, head, code);
  return macros.flatMap((macro): Edit[] => {
    if (!kept.includes(macro)) return [hide(macro)];
    if (macro.open === undefined) return [];
    // A macro that stands for the type loses its arguments.
    return macro.start < only.start ? [[macro.open, macro.end]] : [];
  });
}

/** The name, if it has one, of the type or the namespace that a head defines. Nothing if it defines neither. */
function containerIn({ words, stop }: Head): Word[] | undefined {
  const keyword = words.findLastIndex(({ text }) => AGGREGATE.test(text) || text === 'namespace');
  const after = words.slice(keyword + 1).filter(({ text }) => !QUALIFIER.test(text));
  const plain = after.filter((word) => !isMacro(word));
  const hasBody = stop === '{' || stop === ':' || (stop === ';' && words[keyword]?.text === 'class' && after[0]);
  if (keyword === -1 || !hasBody || plain.length > 1 || after.some(({ isPointedTo }) => isPointedTo)) return undefined;
  // In `struct node __first(void) {`, the word in capitals or after underscores names a function.
  if (plain.some(isCalled) || (after.some(isCalled) && after[0] === plain[0] && words[keyword]?.text !== 'namespace'))
    return undefined;
  return plain.length > 0 ? plain : after.filter((word) => !isCalled(word)).slice(-1);
}

/** A `#define` with the lines that it goes on to, and the comments in it however many lines they take. */
const DEFINE = /^[ \t]*#[ \t]*define\b(?:[^\n/\\"]+|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|\\\n|.)*/gm;
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|\/\*[\s\S]*?\*\/(?=([\s\S]?))/g;

/** The grammar ends a `#define` at a comment, so those in the middle of one are blanked, and their lines still joined. */
function withoutInnerComments(text: string): string {
  return text.replace(DEFINE, (define) =>
    define.replace(STRING_OR_COMMENT, (found, next?: string) =>
      next ? blank(found).replaceAll(' \n', '\\\n') : found,
    ),
  );
}

/** Whether `at` is among an enum's members or a value's parts, where the grammar allows no preprocessor line. */
function isInList(code: string, at: number): boolean {
  const before = code
    .slice(Math.max(0, at - 4000), at)
    .trimEnd()
    .slice(-100);
  return /(?:[,=(]|(?:=|\benum\b[\w\s]*)\s*\{|,\s*\w+(?:\s*=[^;{}]*)?)$/.test(before);
}

export function withoutMacros(source: string): string {
  const text = withoutInnerComments(source);
  const edits: Edit[] = [];
  const directives: Edit[] = [];
  const code = codeOnly(text).replace(DIRECTIVE, (directive, at: number) => {
    directives.push([at, at + (/\binclude\b/.test(directive) ? directive : directive.trimEnd()).length]);
    return blank(directive);
  });
  eachHead(code, (head) => {
    const { words, stop } = head;
    // A template's parameters name no symbol, and hold the hardest syntax that there is.
    for (const { text, start, end } of words)
      if (text === 'template' && code[end - 1] === '>') edits.push([code.indexOf('<', start) + 1, end - 1]);
    const name = containerIn(head);
    const isOwnStatement = words.some(
      (word) => OWN_STATEMENT.test(word.text) && (word !== words.at(-1) || isCalled(word) || stop === ':'),
    );
    const isLinkage = stop === '{' && words.at(-1)?.text === 'extern';
    const kept = name ?? (words.some((word) => /^(?:using|concept)$/.test(word.text)) ? words.slice(-1) : []);
    const hidden = (word: Word): boolean => isMacro(word) && !QUALIFIER.test(word.text) && !kept.includes(word);
    edits.push(...(name || isOwnStatement || isLinkage ? words.filter(hidden).map(hide) : inDeclaration(head, code)));
    return name !== undefined || isLinkage;
  });
  return withEdits(text, [...edits, ...directives.filter(([start]) => isInList(code, start))]);
}

/** The `#define` and `#include` lines that were blanked for standing in a list, and nothing else. */
export function directivesInLists(text: string, masked: string): string | undefined {
  const hidden = [...text.matchAll(/^([ \t]*)#[ \t]*(?:define|include)\b(?:.*\\\n)*.*/gm)].filter(
    ({ 1: indent = '', index }) => masked[index + indent.length] !== '#',
  );
  const lines = hidden.map(({ 0: line, index }): Edit => [index, index, line.replace(/\/\*(?!.*\*\/).*/g, blank)]);
  return lines.length > 0 ? withEdits(blank(text), lines) : undefined;
}
