// What code may have that a pattern leaves out: modifiers, decorators, a return type, type arguments and parents.
// Grammars name these much alike, so one table serves them all, and each takes the kinds that it has.
import { knownKinds } from '../tree/native-parser.js';
import type { Shape } from './shape.js';

const words = (text: string): string[] => text.split(/\s+/);

const COMMENTS = words('comment line_comment block_comment multiline_comment');
const TYPE_ARGUMENTS = words('type_arguments type_argument_list');
const MODIFIERS = words(`modifiers modifier parameter_modifiers visibility_modifier accessibility_modifier
  override_modifier static_modifier final_modifier abstract_modifier readonly_modifier function_modifiers
  storage_class_specifier type_qualifier access_specifier virtual_specifier decorator annotation marker_annotation
  attribute attribute_list attribute_item attribute_specifier attribute_declaration type_parameters type_parameter_list
  where_clause class_heritage superclass`);
/** A name together with its type arguments. */
const GENERIC_NAMES = words(
  'generic_function generic_type generic_name template_function template_method template_type',
);

/** All that a definition has besides its name, parameters and body is optional, whatever its kind. */
const DEFINITION =
  /(?:^|_)(?:function|method|constructor|class|struct|union|interface|enum|trait|object|record|protocol|init|decorated)_(?:declaration|definition|item|specifier|signature)$|^(?:function_expression|func_literal|arrow_function|anonymous_function)$/;
/** A list of which a pattern may name only some. */
const OPEN_LIST =
  /modifiers$|^(?:class_heritage|base_list|base_clause|base_class_clause|class_interface_clause|type_list|implements_clause|extends_type_clause)$/;
const TAKES_MODIFIERS =
  /declaration|definition|parameter$|_item$|_spec$|signature$|^(?:class|class_body|export_statement)$/;
const TAKES_TYPE_ARGUMENTS = /call|invocation|^new_expression$|^jsx_(?:opening|self_closing)_element$/;

/** Kinds that a pattern of the first kind is written like, once the optional parts and what `$$$` stands for are gone. */
const VARIANTS = [
  words('class_declaration abstract_class_declaration'),
  words('constructor_declaration method_declaration'),
  words('constructor_body block'),
  words('for_statement for_in_statement enhanced_for_statement for_range_loop'),
  words('block case_block'),
  words('computed_property willset_didset_block'),
];

export function commentKinds(lang: string): string[] {
  return knownKinds(lang, COMMENTS);
}

export function isDefinition({ kind }: Shape): boolean {
  return DEFINITION.test(kind);
}

/** Whether the code may have any child that the pattern lacks. */
export function isOpen(shape: Shape): boolean {
  return isDefinition(shape) || OPEN_LIST.test(shape.kind) || shape.field === 'superclasses';
}

/** The kinds of child that the code may have where the pattern has none. */
export function optionalKinds(lang: string, shape: Shape): string[] {
  if (isOpen(shape) || TAKES_MODIFIERS.test(shape.kind)) return knownKinds(lang, MODIFIERS);
  return TAKES_TYPE_ARGUMENTS.test(shape.kind) ? knownKinds(lang, TYPE_ARGUMENTS) : [];
}

/** The kinds of node in which the code may wrap this child of `parent`, to give it type arguments. */
export function wrapperKinds(lang: string, { kind, field, variable, isNamed }: Shape, parent: Shape): string[] {
  const isName = /identifier$|^(?:field_expression|qualified_name|selector_expression|qualified_type)$/.test(kind);
  const isUse =
    field === undefined ? /type/.test(kind) || OPEN_LIST.test(parent.kind) : !isDefinition(parent) || field !== 'name';
  return isNamed && isName && isUse && !variable && !GENERIC_NAMES.includes(parent.kind)
    ? knownKinds(lang, GENERIC_NAMES)
    : [];
}

/** The node's own kind, and those of the same thing with more said about it. */
export function variantKinds(lang: string, kind: string): string[] {
  return knownKinds(lang, VARIANTS.find(([first]) => first === kind) ?? [kind]);
}
