// The Gemini API, as far as a host needs it.

import type { ToolDefinition, Wire } from '../mock-model';

interface Content {
  parts: { text?: string }[];
}

interface Body {
  systemInstruction?: Content;
  contents: Content[];
  tools?: { functionDeclarations?: ToolDefinition[] }[];
}

function textOf({ parts }: Content): string {
  return parts.map(({ text = '' }) => text).join('\n');
}

const STREAM = /\/models\/(.*):streamGenerateContent/;

export const gemini: Wire = {
  path: STREAM,
  read(body, url) {
    const { systemInstruction = { parts: [] }, contents, tools = [] }: Body = JSON.parse(body);
    return {
      model: decodeURIComponent(STREAM.exec(url)?.[1] ?? ''),
      system: textOf(systemInstruction),
      messages: contents.map(textOf),
      tools: tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations),
      results: [],
    };
  },
  write(_model, calls) {
    const parts = calls.map(({ id, tool, args }) => ({ functionCall: { id, name: tool, args } }));
    const content = { role: 'model', parts: parts.length > 0 ? parts : [{ text: 'Done.' }] };
    const usageMetadata = { promptTokenCount: 1, totalTokenCount: 2 };
    return `data: ${JSON.stringify({ candidates: [{ content, finishReason: 'STOP' }], usageMetadata })}\n\n`;
  },
};
