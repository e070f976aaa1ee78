import type { Kind } from '@/lib/model/declaration';
import { folderOf, pathWithin } from '@/lib/workspace/paths';
import type { Adapter } from '../../adapter';
import { MOCK_SERVER } from '../../mock-server';
import { questionAbout } from '../../question';
import { randomFile } from '../../random-headers';
import { randomCalls } from './random-calls';
import { VOCABULARY } from './vocabulary';

const PLUGIN = '~/plugins/kit';

/** The models that an alias of Rolecall's answer can stand for. */
const FAMILY_OF: Record<string, string> = { best: 'opus', opusplan: 'sonnet' };

export const claudeCodeAdapter: Adapter = {
  hostId: 'claude-code',
  supportFor({ files }) {
    const declaring = Object.keys(files).filter((path) => files[path]?.includes('server.cjs'));
    const folders = declaring.map((path) => (path.endsWith('.mcp.json') ? folderOf(path) : ''));
    return Object.fromEntries(
      folders.map((folder) => [pathWithin(folder, 'server.cjs'), MOCK_SERVER]),
    );
  },
  isSameModel(ours, real) {
    const name = ours.replace(/\[1m\]$/, '');
    return name === real || real.startsWith(`claude-${FAMILY_OF[name] ?? name}-`);
  },
  describe({ kind, status, userInvocable, description }) {
    // A sub-agent that a rule turns off is loaded all the same, and only a call to it is refused.
    const isListed =
      kind === 'skill' ? userInvocable : status === 'active' || status === 'disabled';
    return isListed ? description : null;
  },
  runsSomething: (text) => /^\s*(hooks|mcpServers)\s*:|!`|```!/m.test(text),
  randomDefinition(random, name) {
    const root = random.chance(0.25) ? PLUGIN : '.claude';
    const [kind, path] = random.pick<[Kind, string]>([
      ['agent', `agents/${name}.md`],
      ['agent', `agents/${name}.md`],
      ['agent', `agents/team/${name}.md`],
      ['agent', `agents/${name}.md`],
      ['skill', `skills/${name}/SKILL.md`],
      ['skill', random.chance(0.5) ? `skills/${name}/SKILL.md` : `commands/${name}.md`],
    ]);
    const files = {
      [`${root}/${path}`]: randomFile(random, VOCABULARY, kind, name),
      [`${PLUGIN}/README.md`]: '',
    };
    const options = { plugins: { kit: PLUGIN }, mcpTools: ['mcp__wiki__get', 'mcp__wiki__put'] };
    return questionAbout(files, { options, spawns: 'all' });
  },
  randomCalls,
};
