// The JSON editor, kept in step with the draft.
import { autocompletion, type CompletionContext } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import {
  bracketMatching,
  foldEffect,
  foldGutter,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Annotation } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { findNodeAtLocation, getLocation, parseTree, type Node } from 'jsonc-parser';
import { draft } from '../model/draft.js';
import { mayBeForeign, openForeign } from '../model/files.js';
import { isFormulaAt } from '../model/formulas.js';
import { difference } from '../model/json.js';
import { selection } from '../model/selection.js';
import { complete } from '../model/vocabulary.js';

const fromDraft = Annotation.define<boolean>();

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: '#a9b8ff' },
  { tag: tags.string, color: '#8fdcb0' },
  { tag: [tags.number, tags.bool, tags.null], color: '#ffc27a' },
]);

const theme = EditorView.theme(
  {
    '&': { height: '100%', color: 'var(--dim)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: '12px/1.6 var(--mono)' },
    '.cm-content': { caretColor: 'var(--accent)' },
    '.cm-gutters': { background: 'var(--panel)', color: 'var(--faint)', border: 'none' },
    '.cm-line': { paddingLeft: 'calc(4px + 10ch)', textIndent: '-10ch' },
    '.cm-foldPlaceholder': { padding: '0 6px', border: 'none', background: 'var(--hover)', textIndent: '0' },
    '.cm-activeLine': { background: '#ffffff08' },
  },
  { dark: true },
);

/** Lists of points and embedded pictures run to thousands of lines, and would bury the rest. */
function bulkIn(node: Node | undefined): { from: number; to: number }[] {
  if (!node) return [];
  const to = node.offset + node.length - 1;
  if (node.type === 'string') {
    const [start] = /^data:[^,]{0,60},/.exec(node.value as string) ?? [];
    return start && node.length > 100 ? [{ from: node.offset + 1 + start.length, to }] : [];
  }
  const { children = [] } = node;
  return node.type === 'array' && children.length > 64
    ? [{ from: node.offset + 1, to }]
    : children.flatMap(bulkIn);
}

/** Where the text is wrong, or else a formula in it. */
function mistakes(): Diagnostic[] {
  const { text, problem } = draft.value;
  if (!problem) return [];
  const { formula, offset, message } = problem;
  if (formula) {
    const place = (index: number) => offset + JSON.stringify(formula.text.slice(0, index)).length - 1;
    return [
      { from: place(formula.from), to: place(formula.to), severity: 'error', message: formula.problem },
    ];
  }
  const from = Math.max(0, Math.min(offset, text.length - 1));
  const length = /^("[^"\n]*"|[^\s,]+)/.exec(text.slice(from, from + 200))?.[0].length ?? 0;
  return [{ from, to: from + length, severity: 'error', message }];
}

function completeFormula(context: CompletionContext) {
  const { path, isAtPropertyKey, previousNode } = getLocation(context.state.doc.toString(), context.pos);
  return !isAtPropertyKey && previousNode?.type === 'string' && isFormulaAt(path)
    ? complete(context, path)
    : null;
}

/** Another engine's file is opened, as it would be if it were dropped. Anything else goes in as text. */
function paste({ clipboardData }: ClipboardEvent, view: EditorView): boolean {
  const text = clipboardData?.getData('text/plain') ?? '';
  if (!mayBeForeign(text)) return false;
  void openForeign(text).then((isOpened) => isOpened || view.dispatch(view.state.replaceSelection(text)));
  return true;
}

export function createEditor(parent: Element): EditorView {
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      foldGutter(),
      highlightActiveLine(),
      highlightSpecialChars(),
      bracketMatching(),
      indentOnInput(),
      json(),
      autocompletion({ icons: false, override: [completeFormula] }),
      EditorView.lineWrapping,
      syntaxHighlighting(colors),
      theme,
      keymap.of(defaultKeymap),
      EditorView.domEventHandlers({ paste }),
      EditorView.contentAttributes.of({ 'aria-label': 'Effect JSON' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromDraft)))
          draft.type(state.doc.toString());
      }),
    ],
  });

  function follow(): void {
    const { text } = draft.value;
    const shown = view.state.doc.toString();
    if (shown !== text) {
      // No more is replaced, so that the cursor and the scroll position survive.
      const changes = difference(shown, text);
      view.dispatch({
        changes,
        annotations: fromDraft.of(true),
        effects: EditorView.scrollIntoView(changes.from, { yMargin: 60 }),
      });
      view.dispatch({ effects: bulkIn(parseTree(text)).map((range) => foldEffect.of(range)) });
    }
    view.dispatch(setDiagnostics(view.state, mistakes()));
  }

  function revealSelection(): void {
    const tree = draft.value.locked ? undefined : parseTree(draft.value.text);
    const node = tree && findNodeAtLocation(tree, [...selection.value]);
    if (node) view.dispatch({ effects: EditorView.scrollIntoView(node.offset, { y: 'start', yMargin: 8 }) });
  }

  // CodeMirror forbids a dispatch from inside its own update, which is where typing changes the draft.
  draft.watch(() => queueMicrotask(follow));
  // Later still, since opening an effect changes both and the text has to be in place.
  selection.watch(() => setTimeout(revealSelection));
  follow();
  revealSelection();
  return view;
}
