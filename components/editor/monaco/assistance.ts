import { callEngine } from '@/components/workspace/engine/client';
import { workspaceStore } from '@/components/workspace/store';
import type { Completion } from '@/lib/assist/completion';
import type { Place } from '../engine-methods';
import { docsUrl, monaco, rangeIn } from './monaco';

type Model = monaco.editor.ITextModel;

const { Property, EnumMember } = monaco.languages.CompletionItemKind;
/** The engine knows by a file's path whether it has anything to offer. */
const ANY_LANGUAGE = '*';
const SUGGEST = 'editor.action.triggerSuggest';
/** Only in a list that opens this way does Monaco leave every entry unselected. */
const UNSELECTED = { auto: true };
const SUGGEST_AGAIN = { id: SUGGEST, title: 'Suggest values', arguments: [UNSELECTED] };

function placeOf(model: Model, position: monaco.Position): Place {
  const path = workspaceStore.getState().openPath ?? '';
  return { path, text: model.getValue(), offset: model.getOffsetAt(position) };
}

function itemOf(
  completion: Completion,
  order: number,
  position: monaco.Position,
  offset: number,
): monaco.languages.CompletionItem {
  const { of, label, text, range, detail, explanation } = completion;
  // From the position that was asked about, since the user may have typed on since.
  const [start, end] = [
    position.delta(0, range.start - offset),
    position.delta(0, range.end - offset),
  ];
  return {
    label: { label, description: detail },
    kind: of === 'key' ? Property : EnumMember,
    insertText: text,
    range: monaco.Range.fromPositions(start, end),
    documentation: explanation && { value: explanation },
    sortText: String(order).padStart(4, '0'),
    command: of === 'key' ? SUGGEST_AGAIN : undefined,
  };
}

/**
 * No list selects an entry by itself, so Enter keeps what was typed until an arrow key picks
 * another. Tab takes the first.
 */
function bindSuggestionKeys(): void {
  const { KeyCode, KeyMod } = monaco;
  const opening = [
    KeyMod.CtrlCmd | KeyCode.Space,
    KeyMod.WinCtrl | KeyCode.Space,
    KeyMod.CtrlCmd | KeyCode.KeyI,
    KeyMod.Alt | KeyCode.Escape,
  ];
  monaco.editor.addKeybindingRules([
    ...opening.map((keybinding) => ({
      keybinding,
      command: SUGGEST,
      commandArgs: UNSELECTED,
      when: 'textInputFocus && !suggestWidgetVisible',
    })),
    {
      keybinding: KeyCode.Tab,
      command: 'focusAndAcceptSuggestion',
      when: 'textInputFocus && suggestWidgetVisible && !suggestWidgetHasFocusedSuggestion',
    },
  ]);
}

/** Completion and hover. When the engine is down they offer nothing, and the page says why. */
export function registerAssistance(): void {
  bindSuggestionKeys();
  monaco.languages.registerCompletionItemProvider(ANY_LANGUAGE, {
    triggerCharacters: [' ', '[', '"'],
    async provideCompletionItems(model, position) {
      const place = placeOf(model, position);
      const found = await callEngine('completions', place).catch(() => []);
      return {
        suggestions: found.map((completion, order) =>
          itemOf(completion, order, position, place.offset),
        ),
      };
    },
  });

  monaco.languages.registerHoverProvider(ANY_LANGUAGE, {
    async provideHover(model, position) {
      const hover = await callEngine('hover', placeOf(model, position)).catch(() => null);
      if (!hover) return null;
      const value = `${hover.explanation}\n\n[${hover.docs.title}](${docsUrl(hover.docs.path)})`;
      return { range: rangeIn(model, hover.range), contents: [{ value }] };
    },
  });
}
