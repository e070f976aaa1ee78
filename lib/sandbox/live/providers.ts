/** Where a live run sends its requests. It exists only in memory. */
export interface Endpoint {
  /** `openai` is OpenAI's Responses API; `compatible` is chat completions, which most servers copy. */
  api: 'anthropic' | 'openai' | 'google' | 'openrouter' | 'compatible';
  baseUrl: string;
  key: string;
  model: string;
}

interface Provider extends Pick<Endpoint, 'api' | 'baseUrl'> {
  name: string;
  needsKey: boolean;
  /** What to know before a run. Text in backticks is code. */
  hint?: string;
}

export const PROVIDERS: readonly [Provider, ...Provider[]] = [
  { name: 'Anthropic', api: 'anthropic', baseUrl: 'https://api.anthropic.com/v1', needsKey: true },
  { name: 'OpenAI', api: 'openai', baseUrl: 'https://api.openai.com/v1', needsKey: true },
  {
    name: 'Google',
    api: 'google',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    needsKey: true,
  },
  {
    name: 'OpenRouter',
    api: 'openrouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    needsKey: true,
  },
  {
    name: 'Ollama',
    api: 'compatible',
    baseUrl: 'http://localhost:11434/v1',
    needsKey: false,
    hint: 'Ollama’s default context can be as small as 4,096 tokens, and it cuts a longer prompt without saying so. Raise it with `OLLAMA_CONTEXT_LENGTH`.',
  },
  { name: 'llama.cpp', api: 'compatible', baseUrl: 'http://localhost:8080/v1', needsKey: false },
  { name: 'Other OpenAI-compatible', api: 'compatible', baseUrl: '', needsKey: false },
];
