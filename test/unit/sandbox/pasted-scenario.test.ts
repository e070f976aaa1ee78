import { expect, test } from 'vitest';
import { HOSTS } from '@/lib/hosts/registry';
import { loadScenario } from '@/lib/sandbox/scenario/load';

const SCENARIO = 'runs:\n  - request: { agent: a }\n    task: Look\n    steps: []\n';

test.each([
  [`\`\`\`yaml\n${SCENARIO}\`\`\`\n`, 'code fence'],
  [SCENARIO.replace('task: ', 'task:\u00A0'), 'no-break space'],
])('a pasted scenario is refused with its cause: %#', (text, cause) => {
  expect(JSON.stringify(loadScenario(text, HOSTS[0]))).toContain(cause);
});
