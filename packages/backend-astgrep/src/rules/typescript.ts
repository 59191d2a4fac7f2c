import { classField, javascript, method, scriptSymbols } from './javascript.js';
import { blank, child, each, field, type LanguageRules, type Part, unquoted, within } from './rule.js';

/** The members of an interface or a named object type, not those of a type written in a signature. */
const IN_NAMED_TYPE = {
  any: [
    within('interface_body', 'class_body'),
    { inside: { kind: 'object_type', ...within('type_alias_declaration') } },
  ],
};

const objectType: Part = child('object_type');

/** `in` and `out` on a type parameter. */
const VARIANCE = /\b(?:in out|in|out) (?=[A-Z_]\w*(?:[,>\n]| =| extends))/g;
/** The space before a generic call signature that starts a line. */
const BEFORE_SIGNATURE = /(?<=\n *) (?=<(?:[A-Z_\n]|const ))/g;

function withoutVariance(text: string): string {
  return text.replace(VARIANCE, (words, at: number) =>
    /[<,]\s*$/.test(text.slice(Math.max(0, at - 40), at)) ? blank(words) : words,
  );
}

/** The code before `at`, less the comments and space that end it. */
function codeBefore(text: string, at: number): string {
  const before = text.slice(0, at).trimEnd();
  const lineStart = before.lastIndexOf('\n') + 1;
  if (before.endsWith('*/') && before.includes('/*')) return codeBefore(text, before.lastIndexOf('/*'));
  return before.slice(lineStart).trimStart().startsWith('//') ? codeBefore(text, lineStart) : before;
}

/** In code with no semicolons, the grammar reads an overload's `<T>` as part of the line before, and loses the rest of the file. */
function withSeparatedSignatures(text: string): string {
  return text.replace(BEFORE_SIGNATURE, (space, at: number) =>
    /(?:[\w\])}"'`]|[^=]>)$/.test(codeBefore(text, at).slice(-2)) ? ';' : space,
  );
}

export const tsx: LanguageRules = {
  ...javascript,
  mask: withoutVariance,
  symbols: {
    ...scriptSymbols,
    public_field_definition: classField,
    abstract_class_declaration: { kind: 'class' },
    abstract_method_signature: method,
    function_signature: { kind: 'function', isDeclaration: () => true },
    method_signature: { ...method, where: IN_NAMED_TYPE, isDeclaration: () => true },
    property_signature: { kind: 'field', where: IN_NAMED_TYPE },
    interface_declaration: { kind: 'interface' },
    type_alias_declaration: { kind: 'struct', body: objectType, value: field('value') },
    enum_declaration: { kind: 'enum' },
    enum_assignment: { kind: 'enumMember', value: field('value') },
    property_identifier: { kind: 'enumMember', where: within('enum_body'), name: (node) => node },
    ...each(['internal_module', 'module'], {
      kind: 'module',
      name: (node) =>
        /^["']/.test(node.field('name')?.text() ?? '') ? unquoted(node.field('name')) : node.field('name'),
    }),
    // `constructor(private cart: Cart)` defines a field.
    required_parameter: {
      kind: 'field',
      where: { inside: within('method_definition'), regex: '^(?:@\\S+\\s+)*(?:private|protected|public|readonly)\\s' },
      name: field('pattern'),
      value: field('value'),
    },
  },
};

export const typescript: LanguageRules = { ...tsx, mask: (text) => withSeparatedSignatures(withoutVariance(text)) };
