// A pattern is often a fragment, such as a method or a `catch` clause, that doesn't parse alone. Each language lists code
// in which to try it. Here are the form of that list, and the contexts that several languages share.

/** A pattern of this shape is valid code, and also means what it does in this context. */
export type Lookalike = [shape: RegExp, context: string];

/** Macros whose contents the grammar leaves as bare tokens, though they are mostly code. */
export interface Macros {
  /** The kinds of a call and of a definition. */
  kinds: string[];
  /** The kind of the brackets that hold the tokens. */
  body: string;
  /** Contents that only parse between braces. */
  needsBraces: RegExp;
  /** Text by which a rule speaks of a macro. */
  mention: RegExp;
}

export interface FragmentRules {
  /**
   * Code in which to try a fragment that doesn't parse alone, at `%`. What follows `%` up to a `|` completes the
   * fragment and becomes part of the pattern, and such a context counts only if none before it fits.
   */
  contexts: string[];
  /** Kinds that a fragment is mistaken for at the top of a file. */
  misread?: string[];
  lookalikes?: Lookalike[];
  /** The character to put for a metavariable's `$` where a plain name would not parse, given the text on each side. */
  sigilAt?(before: string, after: string): string | undefined;
  macros?: Macros;
  /** The text of a call's type arguments, where the grammar reads a call that has them as something else. */
  typeArguments?: string[];
  /** Kinds that continue the node before them, where the grammar has no node for the whole, such as a call. */
  suffixes?: string[];
}

/** Completes a bare head, such as `if ($A)`, with any body. */
export const BODY = '% { $$$ }|';
/** What follows the block of another statement. */
export const CLAUSES = ['try {} %', 'if (w) {} %', 'switch (w) { % }'];

/** Each of `contexts` put at the `%` of `outer`. */
export function within(outer: string, contexts: string[]): string[] {
  return contexts.map((context) => outer.replace('%', () => context));
}

export const IN_FUNCTION = within('void w() { %\n}', ['%;', '%', ...CLAUSES, 'try {} % catch (W w) {}']);
export const FUNCTION_HEADS = within('void w() { % }', [BODY, `try {} ${BODY}`]);
export const inClass = (contexts: string[]): string[] => within('class W {\n%\n}', contexts);
/** An expression first, then a member, then a statement. */
export const IN_CLASS_OR_METHOD = inClass(['void w() { w = %; }', '%', ...IN_FUNCTION, '%;', BODY, ...FUNCTION_HEADS]);
/** A variable's declaration is also a field's. */
export const FIELD: Lookalike = [/^[^(={]+\s[^(={]+(?:=.*)?;$/s, 'class W {\n%\n}'];
/** An annotation, which may also be the start of the definition that it is on. */
export const ANNOTATION: Lookalike = [/^@/, '%\nclass W {}'];
