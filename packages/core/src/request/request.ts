// The types of requests, derived from the tables of fields and actions.
import type { ACTIONS, Action } from './actions.js';
import type { FIELDS, FieldName } from './fields.js';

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
type Actions = typeof ACTIONS;
type Needed<A extends Action> = Actions[A] extends { needs: { fields: readonly [infer N extends FieldName] } }
  ? N
  : never;
type Defaulted = { [N in FieldName]: Fields[N] extends { default: unknown } ? N : never }[FieldName];

/** Any fields of any action, as a caller writes them. */
export type RequestFields = { [N in FieldName]?: Given<Fields[N]> };

export type RequestOf<A extends Action> = Pick<RequestFields, Actions[A]['fields'][number]> &
  Required<Pick<RequestFields, Needed<A>>>;
export type GrepRequest = RequestOf<'grep'>;
export type StructuralRequest = RequestOf<'structural'>;
export type OutlineRequest = RequestOf<'outline'>;
export type FindRequest = RequestOf<'find'>;
export type ReadRequest = RequestOf<'read'>;
export type ReferencesRequest = RequestOf<'references'>;
export type ListRequest = RequestOf<'list'>;

/** The actions that can give every result, with no page. */
export type StreamingAction = { [A in Action]: Actions[A]['streams'] extends true ? A : never }[Action];

/** Fields that have been checked. */
export type CheckedFields = { [N in FieldName]?: Value<Fields[N]> };

/** A checked request, with every default applied. */
export type Settings = CheckedFields & { [N in Defaulted]: Value<Fields[N]> } & { action: Action };

/** Ceilings that no request can raise. */
export type Limits = Pick<CheckedFields, 'max_results' | 'max_bytes' | 'timeout_ms' | 'context_lines'>;
