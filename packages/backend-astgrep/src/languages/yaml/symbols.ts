// The keys of YAML.
import { dataRules, keyRule } from '../../rules/key-rules.js';
import { each, field } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';

const key = keyRule(field('key'), field('value'), /^block_node$/);

export const rules: LanguageRules = dataRules(each(['block_mapping_pair', 'flow_pair'], key), true);
