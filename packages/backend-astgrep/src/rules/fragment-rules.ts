// How a language says what it takes for a pattern to match the code that it looks like, and the contexts that several share.

/** A part that a pattern may leave out of a node with no field `unless`. */
export interface OptionalPart {
  kinds: string[];
  /** The field or token that it follows. Default: the first child. */
  after?: string;
  unless: string;
  texts: string[];
}

export interface FragmentRules {
  /**
   * Code in which to try a fragment that doesn't parse alone, at `%`. The first that parses wins. What follows `%`
   * up to a `|` completes the fragment, and becomes part of the pattern.
   */
  contexts: string[];
  /** Kinds that a fragment is mistaken for at the top of a file. */
  misread?: string[];
  /** A pattern of this shape is valid code, and also means what it does in this context. */
  lookalikes?: [shape: RegExp, context: string][];
  /** The grammar reads a function's `{ $$$ }` as a variable's initializer, so the body is matched by itself. */
  bodyApart?: true;
  optional?: OptionalPart[];
  /** Definitions that match by the parts that the pattern gives, whatever modifiers and types the code adds. */
  functions?: string[];
}

/** Completes a bare head, such as `if ($A)`, with any body. */
export const BODY = '% { $$$ }|';
export const IN_FUNCTION = [
  'void w() { %; }',
  'void w() { % }',
  `void w() { ${BODY} }`,
  'void w() { switch (w) { % } }',
];
const inClass = (code: string): string => `class W { ${code} }`;
export const IN_CLASS = ['%', BODY].map(inClass);
/** An expression first, then a member, then a statement. */
export const IN_CLASS_OR_METHOD = ['void w() { try {} % }', 'void w() { w = %; }', '%', BODY, ...IN_FUNCTION].map(
  inClass,
);
/** A variable's declaration is also a field's. */
export const FIELD: [RegExp, string] = [/^[^(={]+\s[^(={]+(?:=.*)?;$/s, inClass('%')];
