import * as z from 'zod';
import type { Action, BrowserMove } from '../../../model/runtime/action';
import { ARG, optionalText, simulated } from '../../../model/runtime/tool-spec';

const browserStep = z.object({
  action: z.string(),
  args: z.looseObject({ url: optionalText, text: optionalText }).optional(),
});

function moveOf({ action, args: { url, text } = {} }: z.infer<typeof browserStep>): BrowserMove {
  const name = action.replace(/^browser_/, '');
  if (name === 'navigate') return { open: url ?? '' };
  if (name === 'click' && text !== undefined) return { click: text };
  return name === 'get_text' ? 'read' : null;
}

function browsing(...steps: z.infer<typeof browserStep>[]): Action {
  return { operation: 'browse', moves: steps.map(moveOf) };
}

export const browserTools = {
  browser_navigate: simulated({ url: ARG.url }, (args) => browsing({ action: 'navigate', args })),
  browser_click: simulated(
    { text: optionalText, ref: optionalText, selector: optionalText },
    (args) => browsing({ action: 'click', args }),
  ),
  browser_get_text: simulated({}, () => browsing({ action: 'get_text' })),
  browser_run: simulated({ steps: z.array(browserStep).min(1) }, ({ steps }) => browsing(...steps)),
};
