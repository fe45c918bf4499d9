// Files and text that are dropped on the page, or pasted into it.
import { openFiles, pastedFile } from './files.js';
import { isImage } from './image-files.js';
import { takesText } from './keys.js';

function open(event: Event, files: File[]): void {
  event.preventDefault();
  event.stopPropagation();
  document.querySelector('dialog')?.close();
  void openFiles(files);
}

export function openDropsAndPastes(): void {
  const hasFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes('Files');
  const isOverWell = ({ target }: DragEvent) => !!(target as Element).closest?.('.picture-well');
  const highlight = (on: boolean) => document.body.classList.toggle('dropping', on);
  addEventListener('dragleave', () => highlight(false));
  addEventListener('dragover', (event) => {
    highlight(hasFiles(event) && !isOverWell(event));
    if (hasFiles(event)) event.preventDefault();
  });

  // Both in the capture phase, or the code editor would put the file at its cursor.
  addEventListener(
    'drop',
    (event) => {
      highlight(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      if (files.every(isImage) && isOverWell(event)) event.preventDefault();
      else open(event, files);
    },
    true,
  );
  addEventListener(
    'paste',
    (event) => {
      const files = [...(event.clipboardData?.files ?? [])];
      const text = event.clipboardData?.getData('text/plain') ?? '';
      // Some programs copy text together with a picture of it.
      if (text && takesText(document.activeElement)) return;
      if (files.length) open(event, files);
      else if (/^\s*[{</]/.test(text)) open(event, [pastedFile(text)]);
    },
    true,
  );
}
