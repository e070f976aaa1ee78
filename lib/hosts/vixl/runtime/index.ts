import { ruling } from '../../../model/evidence';
import type { Runtime } from '../../../model/runtime';
import { promptOf, standIn, taskPassage } from '../../../model/runtime/passages';
import { type Options, RESULT_LENGTH, type Request, type Traits } from '../options';
import { invoke } from './invoke';
import { mainAgent } from './parent';
import { tools } from './tools';

const PREAMBLES: Record<Request['capabilities'], string> = {
  'read-only': 'You are a read-only sub-agent. Investigate, and report what you find.',
  write: 'You are a sub-agent that may change files. Do the task, and report what you changed.',
};

const remarks = [
  ruling(
    'source',
    'As documented, the body is the whole system prompt. In the source, a fixed preamble comes first.',
  ),
  ruling(
    'documented',
    "The chat's permission level may still ask you before a write, a command or a web request.",
  ),
];

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  pathLimits: {
    confinement: ruling(
      'source',
      'File tools refuse an absolute path, a `..` and a link that leaves the project.',
    ),
    wantsPlainPaths: true,
  },
  resultLimit: RESULT_LENGTH,
  inherited: ({ parentMode, lockedModel, lockedReasoning, chatModel }) => ({
    parentMode,
    lockedModel,
    lockedReasoning,
    chatModel,
  }),

  brief: ({ agent, request, options, label, task }) => ({
    context: [
      standIn('Preamble', options.reading === 'source' ? PREAMBLES[request.capabilities] : ''),
      promptOf(agent, false),
      taskPassage(`Sub-agent label: ${label}\nUntrusted task text:\n${task}`),
    ],
    remarks,
  }),

  mainAgent,
  invoke,

  reply({ request, number, answer }) {
    const child = { subagentId: `subagent-${number}`, name: request.agent ?? '' };
    const result = JSON.stringify({ ...child, summary: answer }, null, 2);
    if (request.mode === 'blocking') return [{ label: 'Result', text: result }];
    const receipt = { ...child, status: 'running', note: 'You are resumed when it ends.' };
    return [
      { label: 'At once', text: JSON.stringify(receipt, null, 2) },
      { label: 'When it ends', text: result },
    ];
  },
};
