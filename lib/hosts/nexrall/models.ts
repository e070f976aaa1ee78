import { ruling } from '../../model/evidence';
import type { Models } from '../../model/models';

const aliases: Models['aliases'] = [
  { name: 'turbo', target: 'claude-sonnet-5', evidence: 'source' },
  { name: 'pro', target: 'claude-opus-5', evidence: 'source' },
  { name: 'ultra', target: 'claude-fable-5', evidence: 'source' },
  { name: 'fast', target: 'claude-sonnet-5', evidence: 'assumed' },
];

const PASSED_ON = ruling('assumed', 'Nexrall passes it on as written, and no such model exists.');

export const models: Models = {
  format: 'a bare model id with no provider, or a tier alias',
  aliases,
  examples: [
    'claude-sonnet-5',
    'claude-opus-5',
    'claude-fable-5',
    'gpt-5.4',
    'gpt-5.4-mini',
    'gpt-4.1',
    'gpt-4o-mini',
    'deepseek-v4-pro',
    'deepseek-v4-flash',
  ],
  inherit: 'inherit',
  faultOf(reference) {
    const isKnownWord = reference === 'inherit' || aliases.some(({ name }) => name === reference);
    return isKnownWord || /^[a-z][a-z.-]*\d[a-z\d.-]*$|^[a-z]+(-[a-z]+)+$/.test(reference)
      ? null
      : PASSED_ON;
  },
  reference: (_provider, id) => id,
};
