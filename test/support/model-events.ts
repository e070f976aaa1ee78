// One reply as each API streams it, following that API's reference.

/** Stands for the reasoning that a provider wants sent back with the next request. */
export const SIGNATURE = 'c2lnbmVkLXRob3VnaHQ=';

function* anthropicEvents({ text, calls = [], ends }) {
  const message = { id: 'msg_1', type: 'message', role: 'assistant', model: 'mock', content: [] };
  yield {
    type: 'message_start',
    message: { ...message, usage: { input_tokens: 10, output_tokens: 1 } },
  };
  const blocks = calls.map(([name, partial_json], index) => [
    { type: 'tool_use', id: `toolu_${index}`, name, input: {} },
    { type: 'input_json_delta', partial_json },
  ]);
  if (text)
    blocks.unshift([
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ]);
  for (const [index, [content_block, delta]] of blocks.entries()) {
    yield { type: 'content_block_start', index, content_block };
    yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  yield null;
  const usual = calls.length > 0 ? 'tool_use' : 'end_turn';
  const stop_reason = { refusal: 'refusal', length: 'max_tokens' }[ends] ?? usual;
  if (ends === 'error')
    return yield { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  const delta = { stop_reason, stop_sequence: null };
  yield { type: 'message_delta', delta, usage: { output_tokens: 5 } };
  yield { type: 'message_stop' };
}

function* chatEvents({ text, refusal, calls = [], ends }) {
  const chunk = { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'mock' };
  const choice = (delta, finish_reason = null) => ({
    ...chunk,
    choices: [{ index: 0, delta, finish_reason }],
  });
  yield choice({ role: 'assistant', content: text ?? '' });
  if (refusal) yield choice({ refusal });
  if (calls.length > 0)
    yield choice({
      reasoning_details: [
        { type: 'reasoning.encrypted', data: SIGNATURE, format: 'google-gemini-v1' },
      ],
    });
  for (const [index, [name, args]] of calls.entries()) {
    const call = {
      index,
      id: `call_${index}`,
      type: 'function',
      function: { name, arguments: '' },
    };
    yield choice({ tool_calls: [call] });
    yield choice({ tool_calls: [{ index, function: { arguments: args } }] });
  }
  yield null;
  const usual = calls.length > 0 ? 'tool_calls' : 'stop';
  yield choice({}, { refusal: 'content_filter', length: 'length', error: 'error' }[ends] ?? usual);
  yield {
    ...chunk,
    choices: [],
    usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
  };
  yield '[DONE]';
}

function* responsesEvents({ text, calls = [], ends }) {
  const response = { id: 'resp_1', created_at: 1, model: 'mock' };
  yield { type: 'response.created', response };
  const items = calls.map(([name, args], index) => ({
    type: 'function_call',
    id: `fc_${index}`,
    call_id: `call_${index}`,
    name,
    arguments: args,
    status: 'completed',
  }));
  if (text) items.unshift({ type: 'message', id: 'msg_1' });
  items.unshift({ type: 'reasoning', id: 'rs_1', encrypted_content: SIGNATURE, summary: [] });
  for (const [output_index, item] of items.entries()) {
    yield { type: 'response.output_item.added', output_index, item };
    if (item.type === 'message') {
      const type = ends === 'refusal' ? 'response.refusal.delta' : 'response.output_text.delta';
      yield { type, item_id: item.id, output_index, content_index: 0, delta: text };
    }
    yield { type: 'response.output_item.done', output_index, item };
  }
  yield null;
  const usage = { input_tokens: 10, output_tokens: 5 };
  if (ends === 'error') {
    const error = { code: 'server_error', message: 'Overloaded' };
    yield { type: 'response.failed', sequence_number: 9, response: { ...response, error } };
  } else if (ends === 'length') {
    const incomplete_details = { reason: 'max_output_tokens' };
    yield { type: 'response.incomplete', response: { ...response, usage, incomplete_details } };
  } else {
    yield { type: 'response.completed', response: { ...response, usage } };
  }
}

function* geminiEvents({ text, calls = [], ends }) {
  // Of parallel calls, only the first carries a signature.
  const parts = calls.map(([name, args], index) => ({
    functionCall: { name, args: JSON.parse(args) },
    thoughtSignature: index === 0 ? SIGNATURE : undefined,
  }));
  yield {
    candidates: [{ content: { role: 'model', parts: text ? [{ text }, ...parts] : parts } }],
  };
  yield null;
  const reasons = { refusal: 'SAFETY', length: 'MAX_TOKENS', error: 'MALFORMED_FUNCTION_CALL' };
  yield {
    candidates: [{ content: { role: 'model', parts: [] }, finishReason: reasons[ends] ?? 'STOP' }],
    usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 },
  };
}

/** A null stands after the content and before the finish, where a test can break the stream. */
export function eventsFor(url, reply) {
  if (url.endsWith('/messages')) return anthropicEvents(reply);
  if (url.endsWith('/responses')) return responsesEvents(reply);
  return url.includes(':streamGenerateContent') ? geminiEvents(reply) : chatEvents(reply);
}
