import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createOpenRouter } from '@openrouter/ai-sdk-provider';
import type { LanguageModel } from 'ai';
import { WebPageError } from './failure';
import type { Endpoint } from './providers';

const fetchDirectly: typeof fetch = async (url, options) => {
  const headers = new Headers(options?.headers);
  // Some browsers would ask the endpoint's leave to send the SDK's own, and be refused.
  headers.delete('user-agent');
  // A redirect would take the key to an address that the user did not name.
  const response = await fetch(url, {
    ...options,
    headers,
    redirect: 'error',
    credentials: 'omit',
  });
  if (response.headers.get('content-type')?.startsWith('text/html')) {
    throw new WebPageError(response.status);
  }
  return response;
};

export function modelAt({ api, baseUrl, key, model }: Endpoint): LanguageModel {
  // With no address the SDK would fall back on its vendor's, and send the key there.
  const settings = { baseURL: new URL(baseUrl).href, apiKey: key, fetch: fetchDirectly };
  switch (api) {
    case 'anthropic': {
      const headers = { 'anthropic-dangerous-direct-browser-access': 'true' };
      return createAnthropic({ ...settings, headers })(model);
    }
    case 'openai':
      return createOpenAI(settings).responses(model);
    case 'google':
      return createGoogleGenerativeAI(settings)(model);
    case 'openrouter':
      return createOpenRouter(settings).chat(model);
    case 'compatible':
      return createOpenAICompatible({ ...settings, name: 'endpoint', includeUsage: true })(model);
  }
}
