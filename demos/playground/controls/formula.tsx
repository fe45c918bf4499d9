// One line of formula, with completion, and the engine's objection at its place.
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { draft } from '../model/draft.js';
import { same, type Path } from '../model/json.js';
import { useStore } from '../model/store.js';
import { complete } from '../model/vocabulary.js';
import type { InputProps } from './inputs.js';
import { isTakingBack } from './typing.js';

type Props = InputProps<string> & { path: Path };

function show(view: EditorView, text: string): void {
  if (view.state.doc.toString() !== text)
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
}

function createLine(parent: Element, props: { current: Props }): EditorView {
  const isTyping = ({ state }: EditorView) => state.doc.toString() !== props.current.value;
  function enter(view: EditorView) {
    if (isTyping(view)) props.current.onChange(view.state.doc.toString());
    return true;
  }
  return new EditorView({
    parent,
    doc: props.current.value,
    extensions: [
      autocompletion({ icons: false, override: [(context) => complete(context, props.current.path)] }),
      keymap.of([
        { key: 'Enter', run: enter, shift: enter },
        { key: 'Tab', run: acceptCompletion },
        ...standardKeymap,
      ]),
      bracketMatching(),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorState.lineSeparator.of('\n'),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\s*\n\s*/g, ' ')),
      EditorView.contentAttributes.of(() => ({
        'aria-label': props.current.label,
        'aria-multiline': 'false',
      })),
      EditorView.domEventHandlers({
        blur: (_, view) => void enter(view),
        keydown(event, view) {
          if (!isTyping(view) || !isTakingBack(event)) return false;
          event.stopPropagation();
          show(view, props.current.value);
          return true;
        },
      }),
    ],
  });
}

export function FormulaInput(given: Props) {
  const { value, path } = given;
  const props = useRef(given);
  props.current = given;
  const holder = useRef<HTMLDivElement>(null);
  const line = useRef<EditorView>(null);
  const { problem } = useStore(draft);
  const fault = problem?.formula?.text === value && same(problem.path, path) ? problem.formula : undefined;

  useLayoutEffect(() => {
    const view = (line.current = createLine(holder.current!, props));
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    const view = line.current!;
    show(view, value);
    const marks = fault
      ? [{ from: fault.from, to: fault.to, message: fault.problem, severity: 'error' as const }]
      : [];
    view.dispatch(setDiagnostics(view.state, marks));
  }, [value, fault]);

  return (
    <div class={fault ? 'formula wrong' : 'formula'}>
      <div ref={holder} />
      {fault && <p>{fault.problem}</p>}
    </div>
  );
}
