import { BROWSER_TOOLS, EDIT_TOOLS, READ_TOOLS, SHELL_TOOLS } from './tools';

export interface AgentType {
  purpose: string;
  tools: string[];
  temperature: number;
}

/** The built-in types. Their names are reserved, and each can be a role's `base`. */
export const AGENT_TYPES: ReadonlyMap<string, AgentType> = new Map(
  Object.entries({
    code: {
      purpose: 'Edits files, and runs nothing.',
      tools: [...READ_TOOLS, ...EDIT_TOOLS],
      temperature: 0.3,
    },
    shell: {
      purpose: 'Edits files, and runs commands and tests.',
      tools: [...READ_TOOLS, ...EDIT_TOOLS, ...SHELL_TOOLS],
      temperature: 0.3,
    },
    plan: {
      purpose: 'Designs a change without making it.',
      tools: READ_TOOLS,
      temperature: 0.5,
    },
    research: {
      purpose: 'Studies a subject in depth, and writes up the requirements.',
      tools: [...READ_TOOLS, 'write_file', 'create_directory'],
      temperature: 0.4,
    },
    verify: {
      purpose: 'Runs a change to check it, and writes no file.',
      tools: [...READ_TOOLS, 'execute_shell', 'bash_output', 'bash_kill'],
      temperature: 0.2,
    },
    online: {
      purpose: 'Runs errands in the built-in browser, up to a payment, login or captcha.',
      tools: [
        ...BROWSER_TOOLS,
        'web_search',
        'web_fetch',
        'readfile',
        'read_document',
        'write_file',
        'list_directory',
        'report_to_conductor',
      ],
      temperature: 0.3,
    },
    research_worker: {
      purpose: 'Works inside `deep_research`.',
      tools: [...READ_TOOLS, 'research_record'],
      temperature: 0.4,
    },
  }),
);

export const INTERNAL_TYPE = 'research_worker';
