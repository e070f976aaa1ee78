import type { Declaration } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import {
  only,
  type Policy,
  type PolicyRule,
  policyOf,
  readOnly,
  serverToolsIn,
  without,
  writesOnly,
} from '../../model/policy';
import { namesOf } from '../../model/tool';
import type { Traits } from './options';
import { READ_TOOLS, tools } from './tools';

const FORCED_READ_ONLY = ruling(
  'documented',
  'A sub-agent with no readable frontmatter is forced to be read-only.',
);
const NO_NESTING = without(['task'], ruling('assumed', 'A sub-agent cannot start another.'));
const NOT_LISTED = ruling('documented', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('documented', 'It is in the `tools` list.', 'tools');
const NO_LIST = ruling('documented', 'With no `tools` list, a sub-agent gets every tool.');

const LIMITS: Record<Traits['access'], PolicyRule[]> = {
  any: [],
  'built-in-read-only': [readOnly(ruling('documented', 'This built-in is read-only.'))],
  'forced-read-only': [only(READ_TOOLS, FORCED_READ_ONLY), readOnly(FORCED_READ_ONLY)],
  tests: [
    writesOnly(
      ['**/{test,tests,__tests__,spec}/**/*', '**/*{.test,.spec,_test,_spec}.*', '**/test_*'],
      'test files only',
      ruling(
        'assumed',
        'It may write test files only. Which paths count as tests is assumed.',
        'test_files_only',
      ),
    ),
  ],
};

export function policy({ agent }: { agent: Declaration<Traits> | null }): Policy {
  const { access = 'any' } = agent?.traits ?? {};
  const listed = agent?.tools;
  const rules = [NO_NESTING, listed && only(listed, NOT_LISTED), ...LIMITS[access]];
  const unlisted = access === 'forced-read-only' ? FORCED_READ_ONLY : NO_LIST;
  const serverTools = serverToolsIn(listed);
  return { ...policyOf(namesOf(tools), rules, listed ? LISTED : unlisted), serverTools };
}
