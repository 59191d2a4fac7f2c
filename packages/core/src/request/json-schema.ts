// Flat JSON Schemas for tools: one type a property and no anyOf, oneOf or $ref, which some model APIs refuse.
import { type Action, DEFAULT_ACTION, fieldsOf, specOf } from './actions.js';
import type { Field } from './fields.js';

export interface PropertySchema {
  type: 'string' | 'boolean' | 'integer' | 'array';
  description?: string;
  enum?: string[];
  items?: PropertySchema;
}

export interface RequestSchema {
  type: 'object';
  properties: Record<string, PropertySchema>;
  required: string[];
  [keyword: string]: unknown;
}

function propertyOf({ kind, values, help, default: preset }: Field): PropertySchema {
  const description = preset ? `${help} (default ${preset})` : help;
  const text: PropertySchema = { type: 'string', ...(values && { enum: [...values] }) };
  if (kind === 'list') return { type: 'array', items: text, description };
  return kind === 'string' || kind === 'rule' ? { ...text, description } : { type: kind, description };
}

/** The schema of one action's request, or, for several, of a request with an `action` field. */
export function requestSchema(actions: readonly Action[], fields: 'advertised' | 'all' = 'advertised'): RequestSchema {
  const properties: RequestSchema['properties'] = {};
  if (actions.length > 1)
    properties.action = { type: 'string', enum: [...actions], description: `Default ${DEFAULT_ACTION}` };
  for (const action of actions) {
    for (const [name, field] of fieldsOf(action)) {
      const isAdvertised = specOf(action).advertises?.includes(name) ?? field.advertised;
      const help = (actions.length === 1 && specOf(action).help?.[name]) || field.help;
      if (fields === 'all' || isAdvertised) properties[name] = propertyOf({ ...field, help });
    }
  }
  const needed = actions.length === 1 ? (specOf(actions[0] as Action).needs?.fields ?? []) : [];
  return { type: 'object', properties, required: needed.length === 1 ? [...needed] : [] };
}
