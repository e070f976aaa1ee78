import { ruling } from '../../model/evidence';
import type { Models } from '../../model/models';

const aliases: Models['aliases'] = ['haiku', 'sonnet', 'opus'].map((name) => ({
  name,
  target: `anthropic/claude-${name}-4.5`,
  evidence: 'assumed',
}));

const IGNORED = ruling('assumed', "arg ignores it and uses the run's model.");

export const models: Models = {
  format: 'an OpenRouter slug written `provider/model`, an alias, or `inherit`',
  aliases,
  examples: aliases.map(({ target }) => target),
  inherit: 'inherit',
  faultOf(reference) {
    const isKnownWord = reference === 'inherit' || aliases.some(({ name }) => name === reference);
    return isKnownWord || /^[^\s/]+\/\S+$/.test(reference) ? null : IGNORED;
  },
  // OpenRouter writes a version with a dot where Anthropic has a hyphen.
  reference: (provider, id) => `${provider}/${id.replace(/-(\d)-(\d)(-\d{8})?$/, '-$1.$2')}`,
};
