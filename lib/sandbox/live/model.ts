import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import type { Endpoint } from './providers';

const fetchDirectly: typeof fetch = (url, options) => {
  const headers = new Headers(options?.headers);
  // Some browsers would ask the endpoint's leave to send the SDK's own, and be refused.
  headers.delete('user-agent');
  // A redirect would take the key to an address that the user did not name.
  return fetch(url, { ...options, headers, redirect: 'error', credentials: 'omit' });
};

export function modelAt({ api, baseUrl, key, model }: Endpoint): LanguageModel {
  // With no address the SDK would fall back on its vendor's, and send the key there.
  const settings = { baseURL: new URL(baseUrl).href, apiKey: key, fetch: fetchDirectly };
  if (api === 'openai') {
    return createOpenAICompatible({ ...settings, name: 'endpoint', includeUsage: true })(model);
  }
  const headers = { 'anthropic-dangerous-direct-browser-access': 'true' };
  return createAnthropic({ ...settings, headers })(model);
}
