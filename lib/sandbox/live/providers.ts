/** Where a live run sends its requests. It exists only in memory. */
export interface Endpoint {
  api: 'anthropic' | 'openai';
  baseUrl: string;
  key: string;
  model: string;
}

interface Provider extends Pick<Endpoint, 'api' | 'baseUrl'> {
  name: string;
  needsKey: boolean;
}

export const PROVIDERS: readonly [Provider, ...Provider[]] = [
  { name: 'Anthropic', api: 'anthropic', baseUrl: 'https://api.anthropic.com/v1', needsKey: true },
  { name: 'OpenAI', api: 'openai', baseUrl: 'https://api.openai.com/v1', needsKey: true },
  { name: 'OpenRouter', api: 'openai', baseUrl: 'https://openrouter.ai/api/v1', needsKey: true },
  { name: 'Ollama', api: 'openai', baseUrl: 'http://localhost:11434/v1', needsKey: false },
  { name: 'llama.cpp', api: 'openai', baseUrl: 'http://localhost:8080/v1', needsKey: false },
  { name: 'Other OpenAI-compatible', api: 'openai', baseUrl: '', needsKey: false },
];
