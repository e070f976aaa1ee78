import { ruling } from '../evidence';
import { type Grant, grantFrom, only, readOnly, type WriteLimit, without } from '../grant';
import type { Reading } from '../reading';
import { namesOf } from '../tool';
import type { Settings } from './options';
import { READ_TOOLS, tools } from './tools';

const FORCED_READ_ONLY = ruling(
  'documented',
  'A sub-agent with no readable frontmatter is forced to be read-only.',
);
const NO_NESTING = without(['task'], ruling('assumed', 'A sub-agent cannot start another.'));
const NOT_LISTED = ruling('documented', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('documented', 'It is in the `tools` list.', 'tools');
const NO_LIST = ruling('documented', 'With no `tools` list, a sub-agent gets every tool.');

const WRITE_LIMITS: Record<Settings['access'], WriteLimit | null> = {
  any: null,
  'built-in-read-only': readOnly(ruling('documented', 'This built-in is read-only.')),
  'forced-read-only': readOnly(FORCED_READ_ONLY),
  tests: {
    allowed: [
      '**/{test,tests,__tests__,spec}/**/*',
      '**/*{.test,.spec,_test,_spec}.*',
      '**/test_*',
    ],
    label: 'test files only',
    ruling: ruling(
      'assumed',
      'It may write test files only. Which paths count as tests is assumed.',
      'test_files_only',
    ),
  },
};

export function grantOf(agent: Reading<Settings> | null): Grant {
  const pool = namesOf(tools);
  const access = agent?.settings.access ?? 'any';
  const limit = WRITE_LIMITS[access];
  if (access === 'forced-read-only') {
    const filters = [NO_NESTING, only(READ_TOOLS, FORCED_READ_ONLY)];
    return grantFrom(pool, filters, FORCED_READ_ONLY, limit);
  }
  if (!agent?.tools) return grantFrom(pool, [NO_NESTING], NO_LIST, limit);
  return grantFrom(pool, [NO_NESTING, only(agent.tools, NOT_LISTED)], LISTED, limit);
}
