import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../controls/icons.js';

interface DialogProps {
  title: string;
  /** Buttons for the title's row. */
  tools?: ComponentChildren;
  children: ComponentChildren;
  onClose: () => void;
}

export function Dialog({ title, tools, children, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="bar">
        <h2>{title}</h2>
        {tools}
        <IconButton icon="close" label="Close" onClick={() => dialog.current!.close()} />
      </div>
      {children}
    </dialog>
  );
}
