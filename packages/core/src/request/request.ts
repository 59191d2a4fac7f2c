// The types of requests, derived from the field table.
import type { Action, FIELDS, FieldName } from './fields.js';

type Fields = typeof FIELDS;
type Text<F> = F extends { values: readonly (infer V)[] } ? V : string;
type Value<F> = F extends { kind: 'boolean' }
  ? boolean
  : F extends { kind: 'integer' }
    ? number
    : F extends { kind: 'list' }
      ? Text<F>[]
      : F extends { kind: 'rule' }
        ? string | Record<string, unknown>
        : Text<F>;
type Given<F> = F extends { kind: 'list' } ? Text<F> | readonly Text<F>[] : Value<F>;
type NamesOf<A extends Action> = { [N in FieldName]: A extends Fields[N]['actions'][number] ? N : never }[FieldName];
type Defaulted = { [N in FieldName]: Fields[N] extends { default: unknown } ? N : never }[FieldName];

/** Any fields of any action, as a caller writes them. */
export type RequestFields = { [N in FieldName]?: Given<Fields[N]> };

export type GrepRequest = Pick<RequestFields, NamesOf<'grep'>> & { pattern: string };
export type StructuralRequest = Pick<RequestFields, NamesOf<'structural'>>;
export type OutlineRequest = Pick<RequestFields, NamesOf<'outline'>>;
export type ListRequest = Pick<RequestFields, NamesOf<'list'>>;

/** Fields that have been checked. */
export type CheckedFields = { [N in FieldName]?: Value<Fields[N]> };

/** A checked request, with every default applied. */
export type Settings = CheckedFields & { [N in Defaulted]: Value<Fields[N]> } & { action: Action };

/** Ceilings that no request can raise. */
export type Limits = Pick<CheckedFields, 'max_results' | 'max_bytes' | 'timeout_ms' | 'context_lines'>;
